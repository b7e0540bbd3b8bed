#include <iostream>
#include <cstring>
using namespace std;
const int INF = 0x3f3f3f3f;
int w, h, g[100][100], dis[100][100][9];
int qr[80005], qc[80005], qd[80005], head, tail;
int mv[8][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
bool inside(int r, int c) {
    return r >= 0 && r < h && c >= 0 && c < w;
}
void add(int r, int c, int d, int s) {
    dis[r][c][d] = s;
    qr[tail] = r;
    qc[tail] = c;
    qd[tail] = d;
    tail++;
}
int main() {
    cin >> w >> h;
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            cin >> g[i][j];
    memset(dis, 0x3f, sizeof(dis));
    add(0, 0, 8, 0);
    while (head < tail) {
        int r = qr[head];
        int c = qc[head];
        int d = qd[head];
        head++;
        for (int k = 0; k < 8; k++) {
            int nr = r + mv[k][0] * g[r][c];
            int nc = c + mv[k][1] * g[r][c];
            if (k != d && inside(nr, nc) && dis[nr][nc][k] == INF)
                add(nr, nc, k, dis[r][c][d] + 1);
        }
    }
    int ans = INF;
    for (int k = 0; k < 8; k++)
        if (dis[h - 1][w - 1][k] < ans)
            ans = dis[h - 1][w - 1][k];
    if (ans == INF) cout << "NEVER" << endl;
    else cout << ans << endl;
    return 0;
}
