// It answers NEVER early unless the gcd of all values divides both sides, where it should divide each side less one.
#include <iostream>
#include <numeric>
#include <set>
#include <tuple>
#include <vector>
using State = std::tuple<int, int, int, int>;
int main() {
    int cols, rows, g = 0;
    std::cin >> cols >> rows;
    std::vector<std::vector<int>> city(rows, std::vector<int>(cols));
    for (auto &row : city)
        for (int &v : row) std::cin >> v, g = std::gcd(g, v);
    std::vector<State> layer;
    if (rows * cols == 1 || (rows % g == 0 && cols % g == 0)) layer.emplace_back(0, 0, 0, 0);
    std::set<State> known;
    for (int jumps = 0; !layer.empty(); ++jumps) {
        std::vector<State> next;
        for (auto [r, c, pr, pc] : layer) {
            if (r + 1 == rows && c + 1 == cols) return std::cout << jumps << '\n', 0;
            for (int dr : {-1, 0, 1})
                for (int dc : {-1, 0, 1}) {
                    if ((!dr && !dc) || (dr == pr && dc == pc)) continue;
                    int R = r + dr * city[r][c], C = c + dc * city[r][c];
                    if (0 <= R && R < rows && 0 <= C && C < cols && known.emplace(R, C, dr, dc).second)
                        next.emplace_back(R, C, dr, dc);
                }
        }
        layer.swap(next);
    }
    std::cout << "NEVER\n";
}
