// Breadth-first search over (cell, direction of the last jump).
#include <cstdio>
#include <queue>

struct State { int row, col, last, jumps; };

const int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int RIGHT[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int value[100][100];
bool seen[100][100][8];

int main() {
    int cols, rows;
    if (std::scanf("%d %d", &cols, &rows) != 2) return 1;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (std::scanf("%d", &value[row][col]) != 1) return 1;

    std::queue<State> queue;
    queue.push(State{0, 0, -1, 0});
    for (; !queue.empty(); queue.pop()) {
        const State from = queue.front();
        if (from.row == rows - 1 && from.col == cols - 1) {
            std::printf("%d\n", from.jumps);
            return 0;
        }
        for (int way = 0; way < 8; way++) {
            const int row = from.row + DOWN[way] * value[from.row][from.col];
            const int col = from.col + RIGHT[way] * value[from.row][from.col];
            if (way == from.last || row < 0 || row >= rows || col < 0 || col >= cols || seen[row][col][way]) continue;
            seen[row][col][way] = true;
            queue.push(State{row, col, way, from.jumps + 1});
        }
    }
    std::puts("NEVER");
    return 0;
}
