#include <iostream>
#include <set>
#include <tuple>
#include <vector>
using namespace std;
typedef tuple<int, int, int, int> State;

int main() {
    int w, h;
    cin >> w >> h;
    vector<vector<int>> g(h, vector<int>(w));
    for (auto &row : g)
        for (int &v : row) cin >> v;
    set<State> seen;
    vector<State> cur{State(0, 0, 0, 0)};
    for (int step = 0; step <= w + h; step++) {
        vector<State> nxt;
        for (State s : cur) {
            int r, c, lr, lc;
            tie(r, c, lr, lc) = s;
            if (r == h - 1 && c == w - 1) {
                cout << step << "\n";
                return 0;
            }
            for (int i = -1; i <= 1; i++)
                for (int j = -1; j <= 1; j++) {
                    if (i == 0 && j == 0) continue;
                    int mr = i * g[r][c], mc = j * g[r][c];
                    if (mr == lr && mc == lc) continue;
                    if (r + mr < 0 || r + mr >= h || c + mc < 0 || c + mc >= w) continue;
                    State t(r + mr, c + mc, mr, mc);
                    if (seen.insert(t).second) nxt.push_back(t);
                }
        }
        cur.swap(nxt);
    }
    cout << "NEVER\n";
}
