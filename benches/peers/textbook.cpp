// The baseline for solving: a textbook search over (cell, direction). It prints the nanoseconds for one solve of the
// grids on standard input, and the sum of their answers.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <queue>
#include <vector>

struct Grid { int cols, rows; std::vector<int> values; };
struct Step { int row, col, direction, distance; };

int solve(const Grid &grid) {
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

int main() {
    std::vector<Grid> grids;
    for (Grid grid; std::scanf("%d %d", &grid.cols, &grid.rows) == 2; grids.push_back(grid)) {
        grid.values.resize(grid.cols * grid.rows);
        for (int &value : grid.values)
            if (std::scanf("%d", &value) != 1) return 1;
    }
    long long best = 1LL << 62, checksum = 0;
    for (int round = 0; round < 9; round++) {
        auto start = std::chrono::steady_clock::now();
        checksum = 0;
        for (const Grid &grid : grids) checksum += solve(grid);
        best = std::min<long long>(best, std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count());
    }
    std::printf("%lld %lld\n", best / static_cast<long long>(grids.size()), checksum);
}
