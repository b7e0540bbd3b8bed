// Right, but a state is marked only when it leaves the queue.
#include <cstdio>
#include <queue>
struct Item { short y, x, from, n; };
int main() {
    static int w, h, board[100][100];
    static bool closed[100][100][9];
    if (scanf("%d%d", &w, &h) != 2) return 1;
    for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) if (scanf("%d", &board[y][x]) != 1) return 1;
    std::queue<Item> todo({{0, 0, 4, 0}});
    for (Item it; !todo.empty(); todo.pop()) {
        it = todo.front(), closed[it.y][it.x][it.from] = true;
        if (it.y == h - 1 && it.x == w - 1) return printf("%d\n", it.n) < 0;
        for (short k : {7, 5, 1, 3, 8, 0, 2, 6}) {
            short y = it.y + (k / 3 - 1) * board[it.y][it.x], x = it.x + (k % 3 - 1) * board[it.y][it.x];
            if (k != it.from && y >= 0 && x >= 0 && y < h && x < w && !closed[y][x][k]) todo.push({y, x, k, short(it.n + 1)});
        }
    }
    puts("NEVER");
}
