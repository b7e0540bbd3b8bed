#include <stdio.h>
int map[101][101], book[101][101][8];
int qx[90000], qy[90000], qd[90000], qs[90000];
int next[8][2] = {{0, 1}, {1, 1}, {1, 0}, {1, -1},
                  {0, -1}, {-1, -1}, {-1, 0}, {1, 1}};
int main()
{
    int n, m, i, j, k, tx, ty, head = 1, tail = 1;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= m; i++)
        for (j = 1; j <= n; j++)
            scanf("%d", &map[i][j]);
    qx[tail] = 1; qy[tail] = 1; qd[tail] = -1; qs[tail] = 0;
    tail++;
    while (head < tail)
    {
        if (qx[head] == m && qy[head] == n)
        {
            printf("%d\n", qs[head]);
            return 0;
        }
        for (k = 0; k <= 7; k++)
        {
            tx = qx[head] + next[k][0] * map[qx[head]][qy[head]];
            ty = qy[head] + next[k][1] * map[qx[head]][qy[head]];
            if (tx < 1 || tx > m || ty < 1 || ty > n)
                continue;
            if (k != qd[head] && book[tx][ty][k] == 0)
            {
                book[tx][ty][k] = 1;
                qx[tail] = tx;
                qy[tail] = ty;
                qd[tail] = k;
                qs[tail] = qs[head] + 1;
                tail++;
            }
        }
        head++;
    }
    printf("NEVER\n");
    return 0;
}
