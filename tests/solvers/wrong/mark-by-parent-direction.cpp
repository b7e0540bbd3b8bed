// The mark of a landing is keyed on the direction by which its parent was entered.
#include <bits/stdc++.h>
using namespace std;
int main() {
    int width, height;
    cin >> width >> height;
    vector<int> cell(width * height);
    for (int &value : cell) cin >> value;
    const pair<int, int> moves[] = {{1, 1}, {0, -1}, {1, 0}, {-1, 1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 0}};
    vector<bitset<9>> marked(cell.size());
    vector<pair<int, int>> level{{0, 8}};
    for (int jumps = 0; !level.empty(); jumps++)
        for (auto [at, last] : exchange(level, {})) {
            if (at + 1 == width * height) return printf("%d\n", jumps), 0;
            for (int m = 0; m < 8; m++) {
                unsigned r = at / width + moves[m].first * cell[at], c = at % width + moves[m].second * cell[at];
                if (m == last || r >= unsigned(height) || c >= unsigned(width) || marked[r * width + c][last]) continue;
                marked[r * width + c][last] = true;
                level.emplace_back(r * width + c, m);
            }
        }
    puts("NEVER");
}
