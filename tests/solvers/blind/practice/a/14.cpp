#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

struct Point {
    int row, col, mask, steps;
};

const int kRow[8] = {-1, 1, 0, 0, -1, -1, 1, 1};
const int kCol[8] = {0, 0, -1, 1, -1, 1, -1, 1};
bool visited[100][100][256];

int solve(const std::vector<std::vector<int>>& city) {
    int h = city.size(), w = city[0].size();
    std::queue<Point> open;
    open.push({0, 0, 0, 0});
    for (; !open.empty(); open.pop()) {
        Point now = open.front();
        if (now.row == h - 1 && now.col == w - 1) return now.steps;
        int power = city[now.row][now.col];
        for (int d = 0; d < 8; ++d) {
            if (now.mask >> d & 1) continue;
            int r = now.row + kRow[d] * power;
            int c = now.col + kCol[d] * power;
            r = std::max(0, std::min(h - 1, r));
            c = std::max(0, std::min(w - 1, c));
            int mask = now.mask | (1 << d);
            if (visited[r][c][mask]) continue;
            visited[r][c][mask] = true;
            open.push({r, c, mask, now.steps + 1});
        }
    }
    return -1;
}

int main() {
    int w, h;
    std::cin >> w >> h;
    std::vector<std::vector<int>> city(h, std::vector<int>(w));
    for (auto& line : city)
        for (int& value : line) std::cin >> value;
    int result = solve(city);
    if (result < 0) std::cout << "NEVER\n";
    else std::cout << result << "\n";
}
