#include <stdio.h>
#define MAXN 102

typedef struct { int r, c, from, cnt; } State;

int grid[MAXN][MAXN];
char used[MAXN][MAXN][8];
State que[MAXN * MAXN];
int W, H;
int dr[] = {0, 0, 1, -1, 1, -1, 1, -1};
int dc[] = {1, -1, 0, 0, 1, -1, -1, 1};

int bfs(void)
{
    int front = 0, rear = 0, k;
    State s = {0, 0, -1, 0}, t;
    que[rear++] = s;
    while (front != rear) {
        s = que[front++];
        for (k = 0; k < 8; k++) {
            t.r = s.r + dr[k] * grid[s.r][s.c];
            t.c = s.c + dc[k] * grid[s.r][s.c];
            t.from = k;
            t.cnt = s.cnt + 1;
            if (k == s.from || t.r < 0 || t.c < 0 || t.r >= H || t.c >= W)
                continue;
            if (t.r == H - 1 && t.c == W - 1)
                return t.cnt;
            if (!used[t.r][t.c][k]) {
                used[t.r][t.c][k] = 1;
                que[rear++] = t;
            }
        }
    }
    return -1;
}

int main(void)
{
    int i, j, res;
    scanf("%d %d", &W, &H);
    for (i = 0; i < H; i++)
        for (j = 0; j < W; j++)
            scanf("%d", &grid[i][j]);
    res = bfs();
    if (res < 0) printf("NEVER\n");
    else printf("%d\n", res);
    return 0;
}
