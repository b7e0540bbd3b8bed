#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
const int INF = 0x3f3f3f3f;
int N, M;
int w[120][120], dp[120][120][8];
int mx[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int my[8] = {1, 1, 0, -1, -1, -1, 0, 1};
int main() {
    scanf("%d%d", &N, &M);
    for (int i = 0; i < M; i++)
        for (int j = 0; j < N; j++)
            scanf("%d", &w[i][j]);
    memset(dp, 0x3f, sizeof(dp));
    for (int d = 0; d < 8; d++) dp[0][0][d] = 0;
    for (int i = 0; i < M; i++) {
        for (int j = 0; j < N; j++) {
            for (int p = 0; p < 8; p++) {
                if (dp[i][j][p] == INF) continue;
                for (int d = 0; d < 8; d++) {
                    if (d == p) continue;
                    int x = i + mx[d] * w[i][j];
                    int y = j + my[d] * w[i][j];
                    if (x < 0 || y < 0 || x >= M || y >= N) continue;
                    dp[x][y][d] = min(dp[x][y][d], dp[i][j][p] + w[i][j]);
                }
            }
        }
    }
    int res = INF;
    for (int d = 0; d < 8; d++) res = min(res, dp[M - 1][N - 1][d]);
    if (res == INF) puts("NEVER");
    else printf("%d\n", res);
    return 0;
}
