// The baseline for solving. It prints the nanoseconds for one solve of the grids on standard input, and the sum of
// their answers.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "textbook.h"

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
