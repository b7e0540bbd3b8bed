// A textbook search over (cell, direction). The answer NEVER is -1.
#include <queue>
#include <vector>

struct Grid { int cols, rows; std::vector<int> values; };
struct Step { int row, col, direction, distance; };

static int solve(const Grid &grid) {
    static const int dr[8] = {-1, -1, -1, 0, 0, 1, 1, 1}, dc[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
    std::vector<char> visited(grid.values.size() * 8);
    std::queue<Step> pending;
    pending.push({0, 0, -1, 0});
    while (!pending.empty()) {
        Step step = pending.front();
        pending.pop();
        if (step.row == grid.rows - 1 && step.col == grid.cols - 1) return step.distance;
        int length = grid.values[step.row * grid.cols + step.col];
        for (int d = 0; d < 8; d++) {
            int r = step.row + dr[d] * length, c = step.col + dc[d] * length;
            if (d == step.direction || r < 0 || r >= grid.rows || c < 0 || c >= grid.cols) continue;
            char &mark = visited[(r * grid.cols + c) * 8 + d];
            if (!mark) mark = 1, pending.push({r, c, d, step.distance + 1});
        }
    }
    return -1;
}
