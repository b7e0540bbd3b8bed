#include <stdio.h>
#include <stdlib.h>
typedef struct item { int r, c, d, len; struct item *next; } item;
item *first, *last;
int cell[100][100], mask[100][100];
int dr[8] = {-1,-1,0,1,1,1,0,-1}, dc[8] = {0,1,1,1,0,-1,-1,-1};
void add(int r, int c, int d, int len) {
    item *p = malloc(sizeof(item));
    p->r = r; p->c = c; p->d = d; p->len = len; p->next = NULL;
    if (first) last->next = p; else first = p;
    last = p;
}
int main(void) {
    int n, m, i;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n * m; i++) scanf("%d", &cell[i / n][i % n]);
    add(0, 0, -1, 0);
    while (first) {
        item *p = first;
        if (p->r == m - 1 && p->c == n - 1) {
            printf("%d\n", p->len);
            return 0;
        }
        for (i = 0; i < 8; i++) {
            int r = p->r + dr[i] * cell[p->r][p->c];
            int c = p->c + dc[i] * cell[p->r][p->c];
            if (i == p->d || r < 0 || r >= m || c < 0 || c >= n) continue;
            if (mask[r][c] & (1 << i)) continue;
            mask[r][c] = 1 << i;
            add(r, c, i, p->len + 1);
        }
        first = p->next;
        free(p);
    }
    printf("NEVER\n");
    return 0;
}
