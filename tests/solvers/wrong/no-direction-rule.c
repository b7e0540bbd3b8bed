/* A plain search over cells. */
#include <stdio.h>
int cols, rows, value[10000], depth[10000] = {1}, order[10000], count = 1;
int main(void) {
    int ok = scanf("%d %d", &cols, &rows) == 2;
    for (int i = 0; ok && i < cols * rows; i++) ok = scanf("%d", value + i) == 1;
    for (int *at = order; at < order + count; at++)
        for (int k = 8; k >= 0; k--) {
            int y = *at / cols + (k % 3 - 1) * value[*at], x = *at % cols + (k / 3 - 1) * value[*at];
            if (x < 0 || y < 0 || x >= cols || y >= rows || depth[y * cols + x]) continue;
            depth[order[count++] = y * cols + x] = depth[*at] + 1;
        }
    if (depth[cols * rows - 1]) printf("%d\n", depth[cols * rows - 1] - 1);
    else printf("NEVER\n");
    return !ok;
}
