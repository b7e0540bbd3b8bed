#include <stdio.h>
#include <string.h>

/* dist[x][y][k]: jumps made so far, about to leave (x, y) in direction k */
int dist[102][102][8];
int a[102][102];
int qx[80010], qy[80010], qk[80010];
int dx[8] = {0, 1, 0, -1, -1, -1, 1, 1};
int dy[8] = {1, 0, -1, 0, -1, 1, -1, 1};

int main(void) {
    int n, m, head = 0, tail = 0, ans = -1;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &a[i][j]);
    memset(dist, -1, sizeof dist);
    for (int s = 0; s < 8; s++) {
        dist[1][1][s] = 0;
        qx[tail] = 1; qy[tail] = 1; qk[tail] = s; tail++;
    }
    for (; head < tail; head++) {
        int x = qx[head], y = qy[head], d = qk[head];
        int nx = x + dx[d] * a[x][y], ny = y + dy[d] * a[x][y];
        if (nx < 1 || nx > m || ny < 1 || ny > n) continue;
        for (int k = 0; k < 8; k++) {
            if (k == d || dist[nx][ny][k] != -1) continue;
            dist[nx][ny][k] = dist[x][y][d] + 1;
            qx[tail] = nx; qy[tail] = ny; qk[tail] = k; tail++;
        }
    }
    for (int k = 0; k < 8; k++) {
        int t = dist[m][n][k];
        if (ans == -1 || t < ans) ans = t;
    }
    if (ans < 0) puts("NEVER");
    else printf("%d\n", ans);
    return 0;
}
