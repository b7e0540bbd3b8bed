#include <stdio.h>
#define MAXN 102

struct point {
    int row, col, way, time;
} line[MAXN * MAXN];
int room[MAXN][MAXN];
char flag[MAXN][MAXN][8];
int go_row[8] = {1, -1, 0, 0, 1, 1, -1, -1};
int go_col[8] = {0, 0, 1, -1, 1, -1, 1, -1};

int main(void) {
    int cols, rows, front = 0, rear = 0;
    scanf("%d %d", &cols, &rows);
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= cols; j++)
            scanf("%d", &room[i][j]);
    line[rear++] = (struct point){1, 1, -1, 0};
    while (front != rear) {
        struct point now = line[front++];
        if (now.row == rows && now.col == cols) {
            printf("%d\n", now.time);
            return 0;
        }
        for (int w = 0; w < 8; w++) {
            struct point to = now;
            to.row += go_row[w] * room[now.row][now.col];
            to.col += go_col[w] * room[now.row][now.col];
            to.way = w;
            to.time++;
            if (to.row < 1 || to.row > rows) continue;
            if (to.col < 1 || to.col > cols) continue;
            if (w == now.way || flag[to.row][to.col][w]) continue;
            flag[to.row][to.col][w] = 1;
            line[rear++] = to;
        }
    }
    puts("NEVER");
    return 0;
}
