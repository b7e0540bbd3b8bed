#include <stdio.h>
int map[101][101], book[101][101][8];
int qx[90000], qy[90000], qf[90000], qs[90000];
int next[8][2] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};
int main()
{
    int n, m, i, j, k, head = 0, tail = 1, tx, ty;
    scanf("%d%d", &m, &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++)
            scanf("%d", &map[i][j]);
    if (n == 1 && m == 1) { printf("0\n"); return 0; }
    qf[0] = 100;
    while (head < tail)
    {
        for (k = 0; k < 8; k++)
        {
            if (k == qf[head])
                continue;
            tx = qx[head] + next[k][0] * map[qx[head]][qy[head]];
            ty = qy[head] + next[k][1] * map[qx[head]][qy[head]];
            if (tx < 0 || tx >= n || ty < 0 || ty >= m)
                continue;
            if (tx == n - 1 && ty == m - 1)
            {
                printf("%d\n", qs[head] + 1);
                return 0;
            }
            if (book[tx][ty][k] == 0)
            {
                book[tx][ty][k] = 1;
                qx[tail] = tx;
                qy[tail] = ty;
                qf[tail] = k;
                qs[tail] = qs[head] + 1;
                tail++;
            }
        }
        head++;
    }
    printf("NEVER\n");
    return 0;
}
