#include <iostream>
#include <deque>
using namespace std;

class Solver {
    struct Item { int row, col, from, cost; };
    int width, height;
    int cell[100][100];
    bool visited[100][100][9] = {};

    bool inside(int r, int c) { return r >= 0 && c >= 0 && r < height && c < width; }

public:
    void input() {
        cin >> width >> height;
        for (int r = 0; r < height; ++r)
            for (int c = 0; c < width; ++c) cin >> cell[r][c];
    }
    int run() {
        static const int dr[8] = {-1, 1, 0, 0, -1, -1, 1, 1};
        static const int dc[8] = {0, 0, -1, 1, -1, 1, -1, 1};
        deque<Item> todo(1, Item{0, 0, 8, 0});
        while (!todo.empty()) {
            Item it = todo.front();
            todo.pop_front();
            if (it.row == height - 1 && it.col == width - 1) return it.cost;
            visited[it.row][it.col][it.from] = true;
            int len = cell[it.row][it.col];
            for (int d = 0; d < 8; ++d) {
                int r = it.row + dr[d] * len, c = it.col + dc[d] * len;
                if (d != it.from && inside(r, c) && !visited[r][c][d])
                    todo.push_back(Item{r, c, d, it.cost + 1});
            }
        }
        return -1;
    }
} solver;

int main() {
    solver.input();
    int answer = solver.run();
    if (answer < 0) cout << "NEVER" << endl;
    else cout << answer << endl;
}
