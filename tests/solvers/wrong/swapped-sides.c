/* Takes the header for rows, then columns. */
#include <stdio.h>
int n, m, g[105][105], dist[105][105][9], qr[90000], qc[90000], qd[90000], tail = 1;
int dr[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, dc[9] = {0, 0, 1, 0, -1, 1, -1, 1, -1};
int main(void) {
    if (scanf("%d%d", &n, &m) != 2) return 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) if (scanf("%d", &g[i][j]) != 1) return 1;
    qr[0] = qc[0] = dist[1][1][0] = 1;
    for (int head = 0; head < tail; head++) {
        int r = qr[head], c = qc[head], here = dist[r][c][qd[head]];
        if (r == n && c == m) return printf("%d\n", here - 1), 0;
        for (int d = 1; d <= 8; d++) {
            int R = r + dr[d] * g[r][c], C = c + dc[d] * g[r][c];
            if (d != qd[head] && R > 0 && C > 0 && R <= n && C <= m && !dist[R][C][d])
                dist[R][C][d] = here + 1, qr[tail] = R, qc[tail] = C, qd[tail++] = d;
        }
    }
    puts("NEVER");
    return 0;
}
