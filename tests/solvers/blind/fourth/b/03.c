#include <stdio.h>

int h[8] = {1, -1, 0, 0, 1, 1, -1, -1};
int l[8] = {0, 0, 1, -1, 1, -1, -1, -1};
int map[101][101], book[101][101][8];
int que[90000][4];

int main()
{
    int n, m, i, j, head = 0, tail = 1;
    scanf("%d%d", &n, &m);
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &map[i][j]);
    que[0][2] = -1;
    while (head < tail) {
        int x = que[head][0], y = que[head][1];
        if (x == m - 1 && y == n - 1) {
            printf("%d\n", que[head][3]);
            return 0;
        }
        for (i = 0; i < 8; i++) {
            int tx = x + h[i] * map[x][y];
            int ty = y + l[i] * map[x][y];
            if (tx < 0 || ty < 0 || tx >= m || ty >= n)
                continue;
            if (i != que[head][2] && book[tx][ty][i] == 0) {
                book[tx][ty][i] = 1;
                que[tail][0] = tx;
                que[tail][1] = ty;
                que[tail][2] = i;
                que[tail][3] = que[head][3] + 1;
                tail++;
            }
        }
        head++;
    }
    printf("NEVER\n");
    return 0;
}
