#include <stdio.h>
#include <string.h>
int g[100][100], d[100][100][8];
int qx[80005], qy[80005], qd[80005];
int dx[] = {0,0,1,-1,1,1,-1,-1}, dy[] = {1,-1,0,0,1,-1,1,-1};
int main(void) {
    int n, m, h = 0, t = 0, best = 1000000;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < m; i++) for (int j = 0; j < n; j++) scanf("%d", &g[i][j]);
    memset(d, -1, sizeof d);
    for (int k = 0; k < 8; k++) { d[0][0][k] = 0; qx[t] = 0; qy[t] = 0; qd[t++] = k; }
    while (h < t) {
        int x = qx[h], y = qy[h], p = qd[h]; h++;
        for (int k = 0; k < 8; k++) {
            int u = x + dx[k] * g[x][y], v = y + dy[k] * g[x][y];
            if (k == p || u < 0 || v < 0 || u >= m || v >= n) continue;
            if (d[u][v][k] != -1) continue;
            d[u][v][k] = d[x][y][p] + 1;
            qx[t] = u; qy[t] = v; qd[t++] = k;
        }
    }
    for (int k = 0; k < 8; k++)
        if (d[m-1][n-1][k] != -1) best = d[m-1][n-1][k];
    if (best == 1000000) puts("NEVER"); else printf("%d\n", best);
    return 0;
}
