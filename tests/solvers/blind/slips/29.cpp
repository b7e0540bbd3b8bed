#include <bits/stdc++.h>
using namespace std;
using ll = long long;
int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> g(m, vector<int>(n));
    for (auto &row : g) for (auto &x : row) cin >> x;
    const vector<complex<int>> dirs{{1,0},{1,1},{0,1},{-1,1},{-1,0},{-1,-1},{0,-1},{1,-1}};
    unordered_set<ll> seen;
    queue<tuple<int, int, int, ll>> q;
    auto visit = [&](int y, int x, int d, ll s) {
        if (y < 0 || y >= m || x < 0 || x >= n) return;
        if (seen.insert(y * 10000LL + x * 10 + d).second) q.emplace(y, x, d, s);
    };
    visit(0, 0, 9, 0);
    ll ans = -1;
    while (!q.empty() && ans < 0) {
        int y, x, d; ll s;
        tie(y, x, d, s) = q.front();
        q.pop();
        if (y == m - 1 && x == n - 1) ans = s;
        for (int e = 0; e < 8; e++)
            if (e != d) visit(y + dirs[e].imag() * g[y][x], x + dirs[e].real() * g[y][x], e, s + 1);
    }
    cout << (~ans ? to_string(ans) : "Never") << '\n';
}
