// One visited flag for each cell.
#include <iostream>
#include <queue>
using namespace std;
struct P { int x, y, d, s; };
const int X[8] = {1, 0, -1, 0, 1, -1, 1, -1}, Y[8] = {0, 1, 0, -1, -1, 1, 1, -1};
int N, M, mp[110][110];
bool vis[110][110];
int bfs() {
    queue<P> q;
    q.push({1, 1, -1, 0}), vis[1][1] = true;
    while (!q.empty()) {
        P p = q.front();
        q.pop();
        if (p.x == M && p.y == N) return p.s;
        for (int i = 0; i < 8; ++i) {
            P t = {p.x + X[i] * mp[p.x][p.y], p.y + Y[i] * mp[p.x][p.y], i, p.s + 1};
            if (i != p.d && t.x >= 1 && t.y >= 1 && t.x <= M && t.y <= N && !vis[t.x][t.y]) vis[t.x][t.y] = true, q.push(t);
        }
    }
    return -1;
}
int main() {
    cin >> N >> M;
    for (int i = 1; i <= M; ++i) for (int j = 1; j <= N; ++j) cin >> mp[i][j];
    int s = bfs();
    cout << (s < 0 ? "NEVER" : to_string(s)) << endl;
}
