#include <bits/stdc++.h>
using namespace std;
const int INF = 0x3f3f3f3f;
int N, M;
int num[101][101];
int f[101][101][9]; // f[i][j][d]: 从方向d跳到(i,j)的最少步数
int X[8] = {1, 0, 1, -1, 0, -1, 1, -1};
int Y[8] = {0, 1, 1, 0, -1, -1, -1, 1};

int main() {
    cin >> N >> M;
    for (int i = 1; i <= M; i++) {
        for (int j = 1; j <= N; j++) {
            cin >> num[i][j];
        }
    }
    memset(f, 0x3f, sizeof f);
    f[1][1][8] = 0;
    for (int i = 1; i <= M; i++) {
        for (int j = 1; j <= N; j++) {
            for (int d = 0; d <= 8; d++) {
                if (f[i][j][d] == INF) continue;
                for (int e = 0; e < 8; e++) {
                    if (e == d) continue;
                    int p = i + X[e] * num[i][j];
                    int q = j + Y[e] * num[i][j];
                    if (p >= 1 && p <= M && q >= 1 && q <= N) {
                        f[p][q][e] = min(f[p][q][e], f[i][j][d] + 1);
                    }
                }
            }
        }
    }
    int best = INF;
    for (int d = 0; d <= 8; d++) best = min(best, f[M][N][d]);
    if (best == INF) {
        cout << "NEVER" << endl;
    } else {
        cout << best << endl;
    }
    return 0;
}
