#include <stdio.h>

#define MAXQ 10010

int map[101][101], book[101][101][8];
int que[MAXQ][4];
int next[8][2] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};

int main()
{
    int w, h, i, j, k, tx, ty, len;
    int head = 0, tail = 1;
    scanf("%d%d", &w, &h);
    for (i = 0; i < h; i++)
        for (j = 0; j < w; j++)
            scanf("%d", &map[i][j]);
    que[0][2] = 8;
    while (head < tail)
    {
        i = que[head][0];
        j = que[head][1];
        if (i == h - 1 && j == w - 1)
        {
            printf("%d\n", que[head][3]);
            return 0;
        }
        len = map[i][j];
        for (k = 0; k < 8; k++)
        {
            tx = i + next[k][0] * len;
            ty = j + next[k][1] * len;
            if (tx < 0 || tx >= h || ty < 0 || ty >= w)
                continue;
            if (k != que[head][2] && book[tx][ty][k] == 0)
            {
                book[tx][ty][k] = 1;
                que[tail][0] = tx;
                que[tail][1] = ty;
                que[tail][2] = k;
                que[tail][3] = que[head][3] + 1;
                tail++;
            }
        }
        head++;
    }
    printf("NEVER\n");
    return 0;
}
