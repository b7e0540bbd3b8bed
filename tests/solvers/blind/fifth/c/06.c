#include <stdio.h>
#define INF 99999999
int g[101][101], f[101][101][8];
int di[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int dj[8] = {1, 1, 0, -1, -1, -1, 0, 1};

int main()
{
    int n, m, i, j, p, k, best;
    scanf("%d %d", &n, &m);
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++) {
            scanf("%d", &g[i][j]);
            for (k = 0; k < 8; k++)
                f[i][j][k] = INF;
        }
    for (k = 0; k < 8; k++)
        f[0][0][k] = 0;
    /* dp */
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            for (k = 0; k < 8; k++) {
                int ni = i + di[k] * g[i][j];
                int nj = j + dj[k] * g[i][j];
                if (ni < 0 || ni >= m || nj < 0 || nj >= n)
                    continue;
                for (p = 0; p < 8; p++)
                    if (p != k && f[i][j][p] + 1 < f[ni][nj][k])
                        f[ni][nj][k] = f[i][j][p] + 1;
            }
    best = INF;
    for (k = 0; k < 8; k++)
        if (f[m - 1][n - 1][k] < best)
            best = f[m - 1][n - 1][k];
    if (best == INF)
        printf("NEVER\n");
    else
        printf("%d\n", best);
    return 0;
}
