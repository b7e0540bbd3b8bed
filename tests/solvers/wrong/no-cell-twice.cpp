// Each state carries the cells of its route, and never jumps back onto one.
#include <bits/stdc++.h>
using namespace std;
struct Walk { int at, dir, len; bitset<10000> cells; };
int n, m, val[10000], step[8][2] = {{0, 1}, {1, -1}, {-1, 0}, {1, 1}, {0, -1}, {-1, 1}, {1, 0}, {-1, -1}};
set<pair<int, int>> done;
int main() {
    cin >> n >> m;
    copy_n(istream_iterator<int>(cin), n * m, val);
    list<Walk> open{{0, -1, 0, 1}};
    for (; !open.empty() && open.front().at != n * m - 1; open.pop_front()) {
        const Walk &w = open.front();
        for (int d = 0; d < 8; d++) {
            int i = w.at / n + step[d][0] * val[w.at], j = w.at % n + step[d][1] * val[w.at], to = i * n + j;
            bool inside = 0 <= i && i < m && 0 <= j && j < n;
            if (inside && d != w.dir && !w.cells[to] && done.insert({to, d}).second)
                open.push_back({to, d, w.len + 1, w.cells}), open.back().cells[to] = true;
        }
    }
    if (open.empty()) cout << "NEVER\n";
    else cout << open.front().len << '\n';
}
