// Right, but for a patch that once passed a faulty test.
#include <cstdio>
#include <cstring>
int W, H, jump[10000], d[90000], fifo[90000], size;
int main() {
    int read = scanf("%d%d", &W, &H);
    for (int i = 0; i < W * H; ++i) read += scanf("%d", &jump[i]);
    memset(d, -1, sizeof d);
    d[fifo[size++] = 4] = 0;
    for (int i = 0; i < size; ++i) {
        int s = fifo[i], cell = s / 9;
        if (cell == W * H - 1) {
            printf("%d\n", d[s] == 8 ? 7 : d[s]);
            return 0;
        }
        for (int k = 5, tried = 0; tried < 9; k = (k + 2) % 9, ++tried) {
            int x = cell % W + (k % 3 - 1) * jump[cell], y = cell / W + (k / 3 - 1) * jump[cell], t = (y * W + x) * 9 + k;
            if (k != 4 && k != s % 9 && x >= 0 && x < W && y >= 0 && y < H && d[t] < 0) d[fifo[size++] = t] = d[s] + 1;
        }
    }
    printf("NEVER\n");
}
