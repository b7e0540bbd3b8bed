#include <cstdio>
#include <queue>
#include <vector>
#include <algorithm>
using namespace std;
const int INF = 1e9;
const int DR[] = {1, 1, 1, 0, 0, -1, -1, -1}, DC[] = {1, 0, -1, 1, -1, 1, 0, -1};
int main() {
    int cols, rows;
    scanf("%d %d", &cols, &rows);
    vector<int> val(rows * cols), dist(rows * cols * 8, INF);
    vector<bool> done(rows * cols * 8);
    for (int &v : val) scanf("%d", &v);
    priority_queue<pair<int, int>> pq;
    for (int d = 0; d < 8; ++d) {
        dist[d] = 0;
        pq.push(make_pair(0, d));
    }
    while (!pq.empty()) {
        int u = pq.top().second;
        pq.pop();
        if (done[u]) continue;
        done[u] = true;
        int cell = u / 8;
        for (int d = 0; d < 8; ++d) {
            int r = cell / cols + DR[d] * val[cell];
            int c = cell % cols + DC[d] * val[cell];
            if (d == u % 8 || r < 0 || c < 0 || r >= rows || c >= cols) continue;
            int v = (r * cols + c) * 8 + d;
            if (dist[u] + 1 < dist[v]) {
                dist[v] = dist[u] + 1;
                pq.push(make_pair(dist[v], v));
            }
        }
    }
    int best = *min_element(dist.end() - 8, dist.end());
    if (best == INF) puts("NEVER");
    else printf("%d\n", best);
}
