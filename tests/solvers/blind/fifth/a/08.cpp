#include <bits/stdc++.h>
using namespace std;

int X[] = {0, 1, 1, 1, 0, -1, -1, -1};
int Y[] = {1, 1, 0, -1, -1, -1, 0, 1};
int room[101][101], dis[101][101][9];
int n, m;

bool inside(int x, int y) {
    return x >= 1 && x <= m && y >= 1 && y <= n;
}

int bfs() {
    queue<int> qx, qy, qd;
    memset(dis, -1, sizeof dis);
    qx.push(1);
    qy.push(1);
    qd.push(0);
    dis[1][1][0] = 0;
    while (qx.size()) {
        int x = qx.front(), y = qy.front(), d = qd.front();
        qx.pop(); qy.pop(); qd.pop();
        if (x == m && y == n) return dis[x][y][d];
        for (int i = 0; i < 8; i++) {
            if (i == d) continue;
            for (int len = 1; len <= room[x][y]; len++) {
                int nx = x + X[i] * len, ny = y + Y[i] * len;
                if (!inside(nx, ny)) break;
                if (dis[nx][ny][i] != -1) continue;
                dis[nx][ny][i] = dis[x][y][d] + 1;
                qx.push(nx);
                qy.push(ny);
                qd.push(i);
            }
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            cin >> room[i][j];
    int r = bfs();
    if (r < 0) cout << "NEVER\n";
    else cout << r << "\n";
}
