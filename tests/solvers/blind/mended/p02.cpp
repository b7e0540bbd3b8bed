#include <bits/stdc++.h>
using namespace std;
typedef array<int, 4> st;
int main() {
    ios::sync_with_stdio(false);
    int w, h;
    cin >> w >> h;
    vector<vector<int>> v(h, vector<int>(w));
    for (auto &row : v)
        for (auto &e : row) cin >> e;
    set<st> seen;
    vector<st> cur = {{0, 0, 0, 0}};
    int jumps = 0;
    while (cur.size()) {
        vector<st> nxt;
        for (st s : cur) {
            if (s[0] == h - 1 && s[1] == w - 1) {
                cout << jumps << "\n";
                return 0;
            }
            int len = v[s[0]][s[1]];
            for (int p = -1; p <= 1; p++)
                for (int q = -1; q <= 1; q++) {
                    if (!p && !q) continue;
                    if (p == s[2] && q == s[3]) continue;
                    int y = s[0] + p * len, x = s[1] + q * len;
                    if (y < 0 || x < 0) continue;
                    if (y >= h || x >= w) continue;
                    st t = {y, x, p, q};
                    if (seen.insert(t).second) nxt.push_back(t);
                }
        }
        cur = nxt;
        jumps++;
    }
    cout << "NEVER\n";
}
