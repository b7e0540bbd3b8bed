#include <cstdio>
#include <queue>
using namespace std;
struct State {
    int x, y, from, cost;
    bool operator<(const State &o) const {
        return cost < o.cost;
    }
};
int n, m;
int magic[102][102];
bool done[102][102][9];
const int fx[9] = {0, 1, 1, 1, 0, 0, -1, -1, -1};
const int fy[9] = {0, 1, 0, -1, 1, -1, 1, 0, -1};
int dijkstra() {
    priority_queue<State> pq;
    pq.push(State{1, 1, 0, 0});
    while (!pq.empty()) {
        State u = pq.top();
        pq.pop();
        if (u.x == m && u.y == n) return u.cost;
        if (done[u.x][u.y][u.from]) continue;
        done[u.x][u.y][u.from] = true;
        int len = magic[u.x][u.y];
        for (int k = 1; k <= 8; k++) {
            State v = u;
            v.x += fx[k] * len;
            v.y += fy[k] * len;
            if (v.x < 1 || v.x > m) continue;
            if (v.y < 1 || v.y > n) continue;
            if (k == u.from) continue;
            v.from = k;
            v.cost = u.cost + 1;
            pq.push(v);
        }
    }
    return -1;
}
int main() {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &magic[i][j]);
    int res = dijkstra();
    if (res >= 0) printf("%d\n", res);
    else puts("NEVER");
    return 0;
}
