#include <iostream>
#include <cstring>
#include <queue>
using namespace std;

const int MAXN = 105;
const int fx[8] = {1, -1, 0, 0, 1, 1, -1, -1};
const int fy[8] = {0, 0, 1, -1, 1, -1, -1, -1};
int lie, hang;
int g[MAXN][MAXN], dis[MAXN][MAXN][9];

struct P {
    int r, c, d;
    P(int a, int b, int e) { r = a; c = b; d = e; }
};

bool ok(int r, int c) {
    return r >= 1 && r <= hang && c >= 1 && c <= lie;
}

int bfs() {
    memset(dis, -1, sizeof(dis));
    queue<P> que;
    que.push(P(1, 1, 8));
    dis[1][1][8] = 0;
    while (que.size()) {
        P u = que.front();
        que.pop();
        if (u.r == hang && u.c == lie) return dis[u.r][u.c][u.d];
        for (int k = 0; k < 8; k++) {
            int r = u.r + fx[k] * g[u.r][u.c];
            int c = u.c + fy[k] * g[u.r][u.c];
            if (k != u.d && ok(r, c) && dis[r][c][k] == -1) {
                dis[r][c][k] = dis[u.r][u.c][u.d] + 1;
                que.push(P(r, c, k));
            }
        }
    }
    return -1;
}

int main() {
    cin >> lie >> hang;
    for (int i = 1; i <= hang; i++)
        for (int j = 1; j <= lie; j++)
            cin >> g[i][j];
    int ans = bfs();
    if (ans == -1) cout << "NEVER\n";
    else cout << ans << "\n";
    return 0;
}
