#include <cstdio>
#include <deque>
#include <utility>
struct Node { int r, c, dir, cost; };
const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};
const int mirror[8] = {6, 1, 4, 3, 2, 5, 0, 7};
int a[100][100];
bool used[100][100][8];
int main() {
    int cols, rows;
    scanf("%d%d", &cols, &rows);
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c) scanf("%d", &a[r][c]);
    bool fold = rows == cols && rows > 16;
    for (int r = 0; fold && r < rows; ++r)
        for (int c = 0; c < r; ++c) fold &= a[r][c] == a[c][r];
    std::deque<Node> open{{0, 0, -1, 0}};
    for (; !open.empty(); open.pop_front()) {
        Node u = open.front();
        if (u.r == rows - 1 && u.c == cols - 1) {
            printf("%d\n", u.cost);
            return 0;
        }
        for (int d = 0; d < 8; ++d) {
            Node v{u.r + dr[d] * a[u.r][u.c], u.c + dc[d] * a[u.r][u.c], d, u.cost + 1};
            if (d == u.dir || v.r < 0 || v.c < 0 || v.r >= rows || v.c >= cols) continue;
            if (fold && v.r > v.c) std::swap(v.r, v.c), v.dir = mirror[d];
            if (used[v.r][v.c][v.dir]) continue;
            used[v.r][v.c][v.dir] = true;
            open.push_back(v);
        }
    }
    puts("NEVER");
}
