#include <bits/stdc++.h>
using namespace std;
const int INF = 1e9;
int n, m, ans = INF;
int s[105][105];
bool on[105][105][9];
int X[] = {1, 0, 1, -1, 1, 0, -1, -1};
int Y[] = {1, 1, 0, 1, -1, -1, 0, -1};

void dfs(int x, int y, int pre, int t) {
    if (t >= ans) return; // 剪枝
    if (x == m && y == n) {
        ans = t;
        return;
    }
    for (int i = 0; i < 8; ++i) {
        int u = x + X[i] * s[x][y], v = y + Y[i] * s[x][y];
        if (u < 1 || v < 1 || u > m || v > n) continue;
        if (i == pre || on[u][v][i]) continue;
        on[u][v][i] = true;
        dfs(u, v, i, t + 1);
        on[u][v][i] = false;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int i = 1; i <= m; ++i)
        for (int j = 1; j <= n; ++j) cin >> s[i][j];
    dfs(1, 1, -1, 0);
    if (ans == INF) cout << "NEVER\n";
    else cout << ans << "\n";
    return 0;
}
