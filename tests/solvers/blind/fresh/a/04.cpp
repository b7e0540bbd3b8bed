#include <cstdio>
#include <cstring>
#include <queue>
#include <tuple>
using namespace std;

const int DR[] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int DC[] = {-1, 0, 1, -1, 1, -1, 0, -1};
int W, H;
int power[100][100];
int dist[100][100][9];

bool inside(int r, int c) {
    return 0 <= r && r < H && 0 <= c && c < W;
}

int solve() {
    memset(dist, -1, sizeof dist);
    queue<tuple<int, int, int>> que;
    dist[0][0][8] = 0;
    que.emplace(0, 0, 8);
    while (!que.empty()) {
        int r, c, d;
        tie(r, c, d) = que.front();
        que.pop();
        if (r == H - 1 && c == W - 1) return dist[r][c][d];
        for (int e = 0; e < 8; ++e) {
            int r2 = r + DR[e] * power[r][c];
            int c2 = c + DC[e] * power[r][c];
            if (e != d && inside(r2, c2) && dist[r2][c2][e] < 0) {
                dist[r2][c2][e] = dist[r][c][d] + 1;
                que.emplace(r2, c2, e);
            }
        }
    }
    return -1;
}

int main() {
    scanf("%d %d", &W, &H);
    for (int r = 0; r < H; ++r)
        for (int c = 0; c < W; ++c) scanf("%d", &power[r][c]);
    int res = solve();
    if (res < 0) printf("NEVER\n");
    else printf("%d\n", res);
}
