// The jump up checks its column against the number of rows.
#include <cstdio>
#include <vector>
struct Node { int r, c, way, t; };
int rows, cols, v[100][100];
char used[100][100][8];
std::vector<Node> all;
void go(Node n, int way, int dr, int dc, int colLimit) {
    int r = n.r + dr * v[n.r][n.c], c = n.c + dc * v[n.r][n.c];
    if (way != n.way && r >= 0 && r < rows && c >= 0 && c < cols && c < colLimit && !used[r][c][way]++)
        all.push_back({r, c, way, n.t + 1});
}
int main() {
    if (scanf("%d %d", &cols, &rows) < 2) return 1;
    for (int i = 0; i < rows * cols; i++) if (scanf("%d", v[i / cols] + i % cols) < 1) return 1;
    all.push_back({0, 0, -1, 0});
    for (size_t i = 0; i < all.size(); i++) {
        Node n = all[i];
        if (n.r + 1 == rows && n.c + 1 == cols) return printf("%d\n", n.t), 0;
        go(n, 0, 1, -1, cols), go(n, 1, 0, 1, cols), go(n, 2, -1, 0, rows), go(n, 3, 1, 1, cols);
        go(n, 4, -1, -1, cols), go(n, 5, 1, 0, cols), go(n, 6, -1, 1, cols), go(n, 7, 0, -1, cols);
    }
    puts("NEVER");
}
