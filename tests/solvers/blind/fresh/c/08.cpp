#include <iostream>
#include <vector>
#include <set>
#include <tuple>
using namespace std;

typedef tuple<int, int, int> State;

int main() {
    int C, R;
    cin >> C >> R;
    vector<vector<int>> room(R, vector<int>(C));
    for (auto &line : room)
        for (int &x : line) cin >> x;

    vector<pair<int, int>> dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    set<State> done;
    vector<State> layer = {State(0, 0, -1)};
    for (int jumps = 0; !layer.empty(); jumps++) {
        vector<State> nxt;
        for (State s : layer) {
            int r, c, from;
            tie(r, c, from) = s;
            if (r == R - 1 && c == C - 1) {
                cout << jumps << "\n";
                return 0;
            }
            for (int d = 0; d < (int)dirs.size(); d++) {
                if (d == from) continue;
                for (int len = 1; len <= room[r][c]; len++) {
                    int r2 = r + dirs[d].first * len;
                    int c2 = c + dirs[d].second * len;
                    if (r2 < 0 || r2 >= R || c2 < 0 || c2 >= C) break;
                    if (done.insert(State(r2, c2, d)).second)
                        nxt.push_back(State(r2, c2, d));
                }
            }
        }
        layer = nxt;
    }
    cout << "NEVER\n";
    return 0;
}
