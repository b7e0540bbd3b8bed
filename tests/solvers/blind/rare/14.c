#include <stdio.h>
#define ORIGIN 255
typedef unsigned char u8;
static const int dr[8] = {0, 1, 1, 1, 0, -1, -1, -1}, dc[8] = {1, 1, 0, -1, -1, -1, 0, 1};
static u8 all[10000], fresh[2][10000];
static int len[10000], list[2][10000], size[2];
int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", &len[i]);
    all[0] = fresh[0][0] = ORIGIN;
    size[0] = 1;
    for (int t = 0; size[t & 1]; t++) {
        int a = t & 1, b = !a;
        if (all[n * m - 1]) {
            printf("%d\n", t);
            return 0;
        }
        size[b] = 0;
        for (int i = 0; i < size[a]; i++) {
            int p = list[a][i], in = fresh[a][p], dirs = in == ORIGIN ? 3 : 8;
            fresh[a][p] = 0;
            for (int d = 0; d < dirs; d++) {
                int r = p / n + dr[d] * len[p], c = p % n + dc[d] * len[p], e = r * n + c;
                if (in == 1 << d || r < 0 || c < 0 || r >= m || c >= n || all[e] >> d & 1) continue;
                if (!fresh[b][e]) list[b][size[b]++] = e;
                fresh[b][e] |= 1 << d;
                all[e] |= 1 << d;
            }
        }
    }
    puts("NEVER");
    return 0;
}
