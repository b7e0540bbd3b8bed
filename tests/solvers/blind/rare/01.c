#include <stdio.h>
#define DEG 56
static const int dr[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
static const int dc[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
static int from[10000][DEG], deg[10000], dist[80000], q[80000];
int main(void) {
    int n, m, head = 0, tail = 0;
    if (scanf("%d %d", &n, &m) != 2) return 0;
    for (int i = 0; i < n * m; i++) {
        int x;
        scanf("%d", &x);
        for (int d = 0; d < 8; d++) {
            int r = i / n + dr[d] * x, c = i % n + dc[d] * x;
            if (r < 0 || c < 0 || r >= m || c >= n) continue;
            int v = r * n + c;
            if (deg[v] < DEG) from[v][deg[v]++] = i * 8 + d;
        }
    }
    int goal = n * m - 1;
    if (!goal) { puts("0"); return 0; }
    for (int k = 0; k < deg[goal]; k++) dist[q[tail++] = from[goal][k]] = 1;
    while (head < tail) {
        int s = q[head++], v = s / 8;
        if (!v) { printf("%d\n", dist[s]); return 0; }
        for (int k = 0; k < deg[v]; k++) {
            int t = from[v][k];
            if (t % 8 == s % 8 || dist[t]) continue;
            dist[t] = dist[s] + 1;
            q[tail++] = t;
        }
    }
    puts("NEVER");
    return 0;
}
