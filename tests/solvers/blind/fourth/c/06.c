#include <stdio.h>

#define QN 10010

int g[101][101];
char used[101][101][9];
int mx[9] = {0, 0, 0, 1, -1, 1, 1, -1, -1};
int my[9] = {0, 1, -1, 0, 0, 1, -1, 1, -1};
struct P { int x, y, d, s; } que[QN];

int main(void)
{
    int n, m, i, j;
    int head = 0, tail = 0;
    struct P u, v;

    scanf("%d %d", &n, &m);
    for (i = 1; i <= m; i++)
        for (j = 1; j <= n; j++)
            scanf("%d", &g[j][i]);

    u.x = 1; u.y = 1; u.d = 0; u.s = 0;
    que[tail++] = u;
    while (head < tail) {
        u = que[head++];
        if (u.x == n && u.y == m) {
            printf("%d\n", u.s);
            return 0;
        }
        for (i = 1; i <= 8; i++) {
            if (i == u.d) continue;
            v.x = u.x + mx[i] * g[u.x][u.y];
            v.y = u.y + my[i] * g[u.x][u.y];
            v.d = i;
            v.s = u.s + 1;
            if (v.x < 1 || v.y < 1 || v.x > n || v.y > m) continue;
            if (used[v.x][v.y][i]) continue;
            used[v.x][v.y][i] = 1;
            que[tail++] = v;
        }
    }
    printf("NEVER\n");
    return 0;
}
