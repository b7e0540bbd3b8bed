#include <stdio.h>
int n, m, a[101][101], f[101][101][9], qx[80005], qy[80005], qd[80005];
int gcd(int x, int y) { return y ? gcd(y, x % y) : x; }
int solve(void) {
    int g = 0, kinds = 0, h = 0, t = 1;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
            if (!i || !j || i == m - 1 || j == n - 1) g = gcd(g, a[i][j]), kinds |= 1 << a[i][j];
    if (__builtin_popcount(kinds) > 2 && ((m - 1) % g || (n - 1) % g)) return -1;
    qd[0] = 4;
    f[0][0][4] = 1;
    for (; h < t; h++) {
        int x = qx[h], y = qy[h], p = qd[h];
        if (x == m - 1 && y == n - 1) return f[x][y][p] - 1;
        for (int d = 0; d < 9; d++) {
            int u = x + (d / 3 - 1) * a[x][y], v = y + (d % 3 - 1) * a[x][y];
            if (d == 4 || d == p || u < 0 || v < 0 || u >= m || v >= n || f[u][v][d]) continue;
            f[u][v][d] = f[x][y][p] + 1;
            qx[t] = u, qy[t] = v, qd[t++] = d;
        }
    }
    return -1;
}
int main(void) {
    scanf("%d%d", &n, &m);
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
    int r = solve();
    if (r < 0) puts("NEVER");
    else printf("%d\n", r);
    return 0;
}
