#include <stdio.h>

int s[102][102];
char book[102][102][8];
int que[10005][4];
int next[8][2] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};

int main()
{
    int n, m, i, j, head = 0, tail = 1;
    scanf("%d %d", &n, &m);
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &s[i][j]);
    que[0][2] = -1;
    while (head < tail) {
        int x = que[head][0], y = que[head][1];
        if (x == m - 1 && y == n - 1) {
            printf("%d\n", que[head][3]);
            return 0;
        }
        for (i = 0; i < 8; i++) {
            int p = x + next[i][0] * s[x][y];
            int q = y + next[i][1] * s[x][y];
            if (p < 0 || p >= m || q < 0 || q >= n)
                continue;
            if (i == que[head][2] || book[p][q][i])
                continue;
            book[p][q][i] = 1;
            que[tail][0] = p;
            que[tail][1] = q;
            que[tail][2] = i;
            que[tail][3] = que[head][3] + 1;
            tail++;
        }
        head++;
    }
    printf("NEVER\n");
    return 0;
}
