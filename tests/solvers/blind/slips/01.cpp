#include <iostream>
#include <queue>
using namespace std;
struct Node { int x, y, dir, step; };
int n, m, a[105][105];
bool vis[105][105][8];
int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            cin >> a[i][j];
    queue<Node> q;
    q.push({1, 1, -1, 0});
    while (!q.empty()) {
        Node u = q.front();
        q.pop();
        if (u.x == n && u.y == m) {
            cout << u.step << endl;
            return 0;
        }
        for (int i = 0; i < 8; i++) {
            if (i == u.dir) continue;
            int x = u.x + dx[i] * a[u.x][u.y];
            int y = u.y + dy[i] * a[u.x][u.y];
            if (x < 1 || x > n || y < 1 || y > m || vis[x][y][i]) continue;
            vis[x][y][i] = true;
            q.push({x, y, i, u.step + 1});
        }
    }
    cout << "NEVER" << endl;
    return 0;
}
