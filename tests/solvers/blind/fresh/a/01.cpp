#include <iostream>
#include <queue>
using namespace std;
struct node {
    int x, y, dir, step;
};
int n, m, a[105][105];
bool vis[105][105];
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int main() {
    cin >> n >> m;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            cin >> a[i][j];
    queue<node> q;
    q.push({1, 1, -1, 0});
    vis[1][1] = true;
    while (!q.empty()) {
        node t = q.front();
        q.pop();
        if (t.x == m && t.y == n) {
            cout << t.step << endl;
            return 0;
        }
        for (int i = 0; i < 8; i++) {
            if (i == t.dir) continue;
            int nx = t.x + dx[i] * a[t.x][t.y];
            int ny = t.y + dy[i] * a[t.x][t.y];
            if (nx < 1 || ny < 1 || nx > m || ny > n) continue;
            if (vis[nx][ny]) continue;
            vis[nx][ny] = true;
            q.push({nx, ny, i, t.step + 1});
        }
    }
    cout << "NEVER" << endl;
    return 0;
}
