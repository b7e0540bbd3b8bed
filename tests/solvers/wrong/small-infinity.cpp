// The best answer starts at 1000, which also stands for "none".
#include <bits/stdc++.h>
using namespace std;
int C, R, A[128][128], best = 1000;
int U[] = {1, 1, 1, 0, 0, -1, -1, -1}, V[] = {0, -1, 1, 1, -1, 1, 0, -1};
bool been[128][128][8];
int main() {
    cin >> C >> R;
    for (int u = 0; u < R; u++)
        for (int v = 0; v < C; v++) cin >> A[u][v];
    queue<tuple<int, int, int, int>> Q;
    for (Q.emplace(0, 0, 9, 0); Q.size(); Q.pop()) {
        auto [u, v, banned, cost] = Q.front();
        if (u == R - 1 && v == C - 1) best = min(best, cost);
        for (int e : {0, 1, 2, 3, 4, 5, 6, 7}) {
            int p = u + U[e] * A[u][v], q = v + V[e] * A[u][v];
            if (e != banned && clamp(p, 0, R - 1) == p && clamp(q, 0, C - 1) == q && !exchange(been[p][q][e], true))
                Q.emplace(p, q, e, cost + 1);
        }
    }
    best == 1000 ? cout << "NEVER" : cout << best;
}
