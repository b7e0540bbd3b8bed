/* Each cell keeps the ways by which it has not been left yet. */
#include <stdio.h>
struct { int cell, ways, jumps; } queue[20001] = {{0, 511, 0}};
int value[10000], left[10000] = {511};
int main(void) {
    int cols, rows, length = 1;
    if (scanf("%d %d", &cols, &rows) != 2) return 1;
    for (int cell = 0; cell < cols * rows; cell++)
        if (scanf("%d", &value[cell]) != 1) return 1;
    for (int head = 0; head < length; head++) {
        int cell = queue[head].cell;
        if (cell == cols * rows - 1) return printf("%d\n", queue[head].jumps) < 0;
        for (int way = 0; way < 9; way++) {
            int row = cell / cols + (way / 3 - 1) * value[cell], col = cell % cols + (way % 3 - 1) * value[cell];
            if (way == 4 || !(queue[head].ways >> way & 1) || row < 0 || col < 0 || row >= rows || col >= cols) continue;
            int to = row * cols + col, ways = 511 & ~left[to] & ~(1 << way);
            if (!ways) continue;
            left[to] |= ways;
            queue[length].cell = to, queue[length].ways = ways, queue[length++].jumps = queue[head].jumps + 1;
        }
    }
    puts("NEVER");
    return 0;
}
