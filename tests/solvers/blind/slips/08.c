#include <stdio.h>
static int a[128][128], dis[1 << 18], que[90000];
static const int ox[] = {1, -1, 0, 0, 1, -1, 1, -1};
static const int oy[] = {0, 0, 1, -1, 1, -1, -1, 1};
static int rd(void) {
    int x = 0, c = getchar();
    while (c != EOF && (c < '1' || c > '9')) c = getchar();
    while (c > '0' && c <= '9') {
        x = x * 10 + c - '0';
        c = getchar();
    }
    return x;
}
int main(void) {
    int w = rd(), h = rd(), l = 0, r = 0;
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) a[i][j] = rd();
    que[r++] = 8;
    dis[8] = 1;
    while (l < r) {
        int s = que[l++], x = s >> 11, y = s >> 4 & 127;
        if (x == h - 1 && y == w - 1) {
            printf("%d\n", dis[s] - 1);
            return 0;
        }
        for (int d = 0; d < 8; d++) {
            int u = x + ox[d] * a[x][y], v = y + oy[d] * a[x][y];
            if (d == (s & 15) || u < 0 || v < 0 || u >= h || v >= w) continue;
            int t = u << 11 | v << 4 | d;
            if (!dis[t]) dis[t] = dis[s] + 1, que[r++] = t;
        }
    }
    puts("NEVER");
    return 0;
}
