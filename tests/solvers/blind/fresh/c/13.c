#include <stdio.h>
#include <string.h>

int a[10000], dis[90000], q[90005];
int u[] = {-1, -1, -1, 0, 0, 1, 1, 1};
int v[] = {-1, 0, 1, -1, 1, -1, 0, 1};

int main(void) {
    int n, m, l = 0, r = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", a + i);
    memset(dis, -1, sizeof(dis));
    int s = (n * m - 1) * 9 + 8;
    dis[s] = 0;
    q[r++] = s;
    while (l < r) {
        int cur = q[l++];
        int id = cur / 9, pre = cur % 9;
        if (id == 0) {
            printf("%d\n", dis[cur]);
            return 0;
        }
        for (int d = 0; d < 8; d++) {
            if (d == pre) continue;
            int x = id / n - u[d] * a[id];
            int y = id % n - v[d] * a[id];
            if (x < 0 || x >= m || y < 0 || y >= n) continue;
            int to = (x * n + y) * 9 + d;
            if (dis[to] != -1) continue;
            dis[to] = dis[cur] + 1;
            q[r++] = to;
        }
    }
    puts("NEVER");
    return 0;
}
