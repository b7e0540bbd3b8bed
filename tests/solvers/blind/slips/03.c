#include <stdio.h>
#define MAXQ 10005
int qx[MAXQ], qy[MAXQ], qd[MAXQ], qs[MAXQ];
int map[101][101], book[101][101][8];
int go[8][2] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};
int main()
{
    int n, m, i, j, k, tx, ty, head = 0, tail = 1;
    scanf("%d%d", &n, &m);
    for (i = 1; i <= m; i++)
        for (j = 1; j <= n; j++)
            scanf("%d", &map[i][j]);
    qx[0] = 1; qy[0] = 1; qd[0] = 8; qs[0] = 0;
    while (head < tail)
    {
        i = qx[head]; j = qy[head];
        if (i == m && j == n)
        {
            printf("%d\n", qs[head]);
            return 0;
        }
        for (k = 0; k < 8; k++)
        {
            tx = i + go[k][0] * map[i][j];
            ty = j + go[k][1] * map[i][j];
            if (tx < 1 || ty < 1 || tx > m || ty > n) continue;
            if (k == qd[head] || book[tx][ty][k]) continue;
            book[tx][ty][k] = 1;
            qx[tail] = tx; qy[tail] = ty;
            qd[tail] = k; qs[tail] = qs[head] + 1;
            tail++;
        }
        head++;
    }
    printf("NEVER\n");
    return 0;
}
