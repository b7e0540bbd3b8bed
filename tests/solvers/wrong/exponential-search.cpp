// Right, but it tries every route.
#include <iostream>
int n, m, s[101][101], answer = 1 << 30;
int ox[8] = {0, 1, 1, -1, 0, -1, 1, -1}, oy[8] = {1, 1, 0, 1, -1, 0, -1, -1};
bool onRoute[101][101][8];
void dfs(int x, int y, int last, int depth) {
    if (depth >= answer) return;
    if (x == m && y == n) answer = depth;
    for (int i = 0; i < 8; i++) {
        int a = x + ox[i] * s[x][y], b = y + oy[i] * s[x][y];
        if (i == last || a < 1 || a > m || b < 1 || b > n || onRoute[a][b][i]) continue;
        onRoute[a][b][i] = true;
        dfs(a, b, i, depth + 1);
        onRoute[a][b][i] = false;
    }
}
int main() {
    std::cin >> n >> m;
    for (int i = 0; i < n * m; i++) std::cin >> s[i / n + 1][i % n + 1];
    dfs(1, 1, -1, 0);
    if (answer >> 30) std::cout << "NEVER" << std::endl;
    else std::cout << answer << std::endl;
}
