#include <stdio.h>
#define NIL 999999
const int dy[8] = {0, 1, 1, 1, 0, -1, -1, -1}, dx[8] = {1, 1, 0, -1, -1, -1, 0, 1};
int jump[10000][8], cost[10000][9], queue[80001];
int landing(int code) {
    int d = code % 8, len = code / 8 % 13 + 1;
    return code / 104 + len * (dy[d] * 100 + dx[d]);
}
int main(void) {
    int w, h, len, lo = 0, hi = 0;
    scanf("%d %d", &w, &h);
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            scanf("%d", &len);
            for (int d = 0; d < 8; d++) {
                unsigned v = y + dy[d] * len, u = x + dx[d] * len;
                int p = y * 100 + x, ok = v < (unsigned)h && u < (unsigned)w;
                jump[p][d] = ok ? (p * 13 + len - 1) * 8 + d : NIL;
            }
        }
    queue[hi++] = 8;
    while (lo < hi) {
        int p = queue[lo] / 9, last = queue[lo] % 9;
        lo++;
        if (p == (h - 1) * 100 + w - 1) return printf("%d\n", cost[p][last]), 0;
        for (int d = 0; d < 8; d++) {
            if (d == last || jump[p][d] == NIL) continue;
            int t = landing(jump[p][d]);
            if (cost[t][d]) continue;
            cost[t][d] = cost[p][last] + 1;
            queue[hi++] = t * 9 + d;
        }
    }
    puts("NEVER");
    return 0;
}
