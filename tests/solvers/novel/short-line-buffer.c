// It reads each row into a 256-byte buffer, but a row of two-digit values takes up to 300 bytes.
#include <stdio.h>
#include <stdlib.h>
static int val[100][100], steps[100][100][9], fifo[80001][3];
int main(void) {
    char line[256];
    int w, h, head = 0, tail = 1;
    if (!fgets(line, sizeof line, stdin) || sscanf(line, "%d %d", &w, &h) != 2) return 1;
    for (int y = 0; y < h && fgets(line, sizeof line, stdin); y++) {
        char *p = line;
        for (int x = 0; x < w; x++) val[y][x] = (int)strtol(p, &p, 10);
    }
    fifo[0][2] = 4;
    for (steps[0][0][4] = 1; head < tail; head++) {
        int y = fifo[head][0], x = fifo[head][1], came = fifo[head][2];
        if (y == h - 1 && x == w - 1) {
            printf("%d\n", steps[y][x][came] - 1);
            return 0;
        }
        for (int k = 0; k < 9; k++) {
            int v = y + (k / 3 - 1) * val[y][x], u = x + (k % 3 - 1) * val[y][x];
            if (k == 4 || k == came || v < 0 || u < 0 || v >= h || u >= w || steps[v][u][k]) continue;
            steps[v][u][k] = steps[y][x][came] + 1;
            fifo[tail][0] = v, fifo[tail][1] = u, fifo[tail++][2] = k;
        }
    }
    puts("NEVER");
    return 0;
}
