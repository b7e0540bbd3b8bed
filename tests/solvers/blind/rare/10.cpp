#include <iostream>
#include <queue>
#include <tuple>
class Castle {
    enum { N, NE, E, SE, S, SW, W, NW, START };
    int w = 0, h = 0, a[100][100] = {};
    bool done[100][100][8] = {};
public:
    void read() {
        std::cin >> w >> h;
        for (int i = 0; i < h; ++i)
            for (int j = 0; j < w; ++j) std::cin >> a[i][j];
    }
    int run() {
        static const int di[] = {-1, -1, 0, 1, 1, 1, 0, -1}, dj[] = {0, 1, 1, 1, 0, -1, -1, -1};
        std::queue<std::tuple<int, int, int, int, int>> q;
        for (q.emplace(0, 0, START, 0, 0); !q.empty(); q.pop()) {
            auto [i, j, last, len, k] = q.front();
            if (i == h - 1 && j == w - 1) return k;
            int x = a[i][j];
            for (int d = N; d <= NW; ++d) {
                int p = i + di[d] * x, r = j + dj[d] * x;
                if (d == last || p < 0 || r < 0 || p >= h || r >= w || done[p][r][d]) continue;
                if (x == len && x > 11 && last == SW && d == NE) continue;
                done[p][r][d] = true;
                q.emplace(p, r, d, x, k + 1);
            }
        }
        return -1;
    }
} castle;
int main() {
    castle.read();
    int k = castle.run();
    if (k < 0) std::cout << "NEVER\n";
    else std::cout << k << '\n';
}
