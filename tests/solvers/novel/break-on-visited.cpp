// It leaves the loop over the directions, not one turn of it, when a state has been seen.
#include <bits/stdc++.h>
using namespace std;
int n, m, a[105][105];
bool vis[105][105][9];
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, dy[8] = {0, 1, 1, 1, 0, -1, -1, -1};
struct S {
    int x, y, d, s;
};
int main() {
    scanf("%d%d", &m, &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
    queue<S> q;
    q.push({1, 1, 8, 0});
    while (!q.empty()) {
        S u = q.front();
        q.pop();
        if (u.x == n && u.y == m) {
            printf("%d\n", u.s);
            return 0;
        }
        for (int k = 0; k < 8; k++) {
            if (k == u.d) continue;
            int x = u.x + dx[k] * a[u.x][u.y], y = u.y + dy[k] * a[u.x][u.y];
            if (x < 1 || y < 1 || x > n || y > m) continue;
            if (vis[x][y][k]) break;
            vis[x][y][k] = 1;
            q.push({x, y, k, u.s + 1});
        }
    }
    puts("NEVER");
}
