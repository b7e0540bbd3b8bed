#include <iostream>
#include <vector>
#include <queue>
#include <set>
using namespace std;

struct State {
    int cost, row, col, dr, dc;
    bool operator<(const State &o) const {
        return cost > o.cost;
    }
};

int main() {
    int cols, rows;
    cin >> cols >> rows;
    vector<vector<int>> grid(rows, vector<int>(cols));
    for (auto &line : grid)
        for (int &v : line) cin >> v;

    priority_queue<State> pq;
    set<int> closed;
    pq.push({0, 0, 0, 0, 0});
    while (!pq.empty()) {
        State s = pq.top();
        pq.pop();
        int id = (s.row * cols + s.col) * 9 + (s.dr + 1) * 3 + (s.dc + 1);
        if (closed.count(id)) continue;
        closed.insert(id);
        if (s.row == rows - 1 && s.col == cols - 1) {
            cout << s.cost << endl;
            return 0;
        }
        int k = grid[s.row][s.col];
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                if (dr == 0 && dc == 0) continue;
                if (dr == s.dr && dc == s.dc) continue;
                int r = s.row + dr * k;
                int c = s.col + dc * k;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                pq.push({s.cost + k, r, c, dr, dc});
            }
        }
    }
    cout << "NEVER" << endl;
    return 0;
}
