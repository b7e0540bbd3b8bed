#include <stdio.h>
static char text[100 * 100 * 3 + 1], *ptr = text;
static int a[10000], d[10000][8], q[80001];
static int number(void) {
    int v = 0;
    while (*ptr && *ptr < '0') ptr++;
    while (*ptr >= '0') v = v * 10 + *ptr++ - '0';
    return v;
}
int main(void) {
    const int U[8] = {0, 0, 1, -1, 1, 1, -1, -1}, V[8] = {1, -1, 0, 0, 1, -1, 1, -1};
    fread(text, 1, sizeof text - 1, stdin);
    int n = number(), m = number(), t = 0;
    for (int i = 0; i < n * m; i++) a[i] = number();
    q[t++] = 7;
    d[0][7] = 1;
    for (int h = 0; h < t; h++) {
        int p = q[h] >> 3, l = q[h] & 7;
        if (p == n * m - 1) {
            printf("%d\n", d[p][l] - 1);
            return 0;
        }
        for (int k = 0; k < 8; k++) {
            int r = p / n + U[k] * a[p], c = p % n + V[k] * a[p];
            if (k == l || r < 0 || c < 0 || r >= m || c >= n || d[r * n + c][k]) continue;
            d[r * n + c][k] = d[p][l] + 1;
            q[t++] = (r * n + c) << 3 | k;
        }
    }
    puts("NEVER");
    return 0;
}
