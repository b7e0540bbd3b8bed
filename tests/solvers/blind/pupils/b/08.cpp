#include <bits/stdc++.h>
using namespace std;
int N, M, ans = 1e9;
int h[105][105], best[105][105];
int X[] = {1, 1, 0, -1, -1, -1, 0, 1};
int Y[] = {0, 1, 1, 1, 0, -1, -1, -1};

bool in(int x, int y) {
    return x >= 1 && x <= M && y >= 1 && y <= N;
}

void dfs(int x, int y, int pre, int cnt) {
    if (cnt >= ans) return;
    if (cnt >= best[x][y]) return;
    best[x][y] = cnt;
    if (x == M && y == N) {
        ans = cnt;
        return;
    }
    for (int k = 0; k < 8; k++) {
        int nx = x + X[k] * h[x][y], ny = y + Y[k] * h[x][y];
        if (k != pre && in(nx, ny)) dfs(nx, ny, k, cnt + 1);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M;
    for (int i = 1; i <= M; i++)
        for (int j = 1; j <= N; j++) cin >> h[i][j];
    memset(best, 127, sizeof(best));
    dfs(1, 1, -1, 0);
    if (ans == 1e9) cout << "NEVER\n";
    else cout << ans << "\n";
}
