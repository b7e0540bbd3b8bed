#include <bits/stdc++.h>
using namespace std;
using P = pair<int, int>;
int n, m, v[10000];
bool closed[90000];
int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int i = 0; i < n * m; i++) cin >> v[i];
    priority_queue<P, vector<P>, greater<P>> heap;
    heap.push({0, 4});
    while (!heap.empty()) {
        auto [key, s] = heap.top();
        heap.pop();
        if (closed[s]) continue;
        closed[s] = true;
        int p = s / 9, jumps = key >> 3, rank = key & 7;
        if (p == n * m - 1) {
            cout << jumps << '\n';
            return 0;
        }
        for (int d = 0; d < 9; d++) {
            if (d == 4 || d == s % 9) continue;
            int r = p / n + (d / 3 - 1) * v[p], c = p % n + (d % 3 - 1) * v[p];
            if (r < 0 || r >= m || c < 0 || c >= n) continue;
            int t = r * n + c;
            if (!closed[t * 9 + d])
                heap.push({(jumps + 1) * 8 + (v[t] > v[p] ? rank + 1 : 0), t * 9 + d});
        }
    }
    cout << "NEVER\n";
}
