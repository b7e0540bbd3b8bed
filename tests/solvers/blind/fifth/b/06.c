#include <stdio.h>
#define INF 1000000

int n, m;
int room[101][101];
int f[101][101][9];
char done[101][101][9];
int mx[9] = {0, 1, 1, 0, 1, -1, 0, -1, -1};
int my[9] = {0, 1, 0, 1, -1, 1, -1, 0, -1};

int dp(int x, int y, int from)
{
    int i, t, nx, ny, best = INF;
    if (x == m && y == n)
        return 0;
    if (done[x][y][from])
        return f[x][y][from];
    done[x][y][from] = 1;
    f[x][y][from] = INF;
    for (i = 1; i <= 8; i++) {
        if (i == from)
            continue;
        nx = x + mx[i] * room[x][y];
        ny = y + my[i] * room[x][y];
        if (nx < 1 || ny < 1 || nx > m || ny > n)
            continue;
        t = dp(nx, ny, i) + 1;
        if (t < best)
            best = t;
    }
    f[x][y][from] = best;
    return best;
}

int main(void)
{
    int i, j, ans;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= m; i++)
        for (j = 1; j <= n; j++)
            scanf("%d", &room[i][j]);
    ans = dp(1, 1, 0);
    if (ans >= INF)
        printf("NEVER\n");
    else
        printf("%d\n", ans);
    return 0;
}
