#include <stdio.h>
#define MAXQ 10010

struct point {
    int r, c, d, s;
} que[MAXQ];
int g[101][101];
char mark[101][101][8];
int dr[] = {1, 1, 1, 0, 0, -1, -1, -1};
int dc[] = {1, 0, -1, 1, -1, 1, 0, -1};

int main(void)
{
    int n, m, i, j;
    int head = 0, tail = 1;
    scanf("%d %d", &n, &m);
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &g[i][j]);
    que[0].d = -1;
    while (head < tail) {
        struct point p = que[head++];
        if (p.r == m - 1 && p.c == n - 1) {
            printf("%d\n", p.s);
            return 0;
        }
        for (i = 0; i < 8; i++) {
            struct point t;
            t.r = p.r + dr[i] * g[p.r][p.c];
            t.c = p.c + dc[i] * g[p.r][p.c];
            t.d = i;
            t.s = p.s + 1;
            if (i == p.d || t.r < 0 || t.c < 0 || t.r >= m || t.c >= n)
                continue;
            if (!mark[t.r][t.c][i]) {
                mark[t.r][t.c][i] = 1;
                que[tail++] = t;
            }
        }
    }
    puts("NEVER");
    return 0;
}
