#include <stdio.h>
static int W, H, cell[100][100], rs[100], cs[100], flat;
static unsigned char mark[100][100];
static struct { int y, x, d, t; } Q[80008];
static int at(int y, int x) { return flat ? flat : cell[y][x]; }
int main(void) {
    static const int sy[] = {1, 1, 0, -1, -1, -1, 0, 1}, sx[] = {0, 1, 1, 1, 0, -1, -1, -1};
    int y, x, d, i, n = 1;
    scanf("%d%d", &W, &H);
    for (y = 0; y < H; y++)
        for (x = 0; x < W; x++) {
            scanf("%d", &cell[y][x]);
            rs[y] += cell[y][x];
            cs[x] += cell[y][x];
        }
    flat = cell[0][0];
    if (cell[0][W - 1] != flat || cell[H - 1][0] != flat || cell[H - 1][W - 1] != flat) flat = 0;
    for (y = 0; y < H; y++) if (rs[y] != flat * W) flat = 0;
    for (x = 0; x < W; x++) if (cs[x] != flat * H) flat = 0;
    Q[0].d = -1;
    for (i = 0; i < n; i++) {
        if (Q[i].y == H - 1 && Q[i].x == W - 1) break;
        for (d = 0; d < 8; d++) {
            y = Q[i].y + sy[d] * at(Q[i].y, Q[i].x);
            x = Q[i].x + sx[d] * at(Q[i].y, Q[i].x);
            if (d == Q[i].d || y < 0 || x < 0 || y >= H || x >= W || mark[y][x] >> d & 1) continue;
            mark[y][x] |= 1 << d;
            Q[n].y = y, Q[n].x = x, Q[n].d = d, Q[n].t = Q[i].t + 1;
            n++;
        }
    }
    if (i < n) printf("%d\n", Q[i].t);
    else puts("NEVER");
    return 0;
}
