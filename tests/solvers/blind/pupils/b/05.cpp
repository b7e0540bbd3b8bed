#include <iostream>
#include <cstring>
#include <queue>
using namespace std;

const int fx[8] = {0, 0, 1, -1, 1, 1, -1, -1};
const int fy[8] = {1, -1, 0, 0, 1, -1, -1, -1};
int col, row, mp[110][110], dis[110][110][9];
queue<int> qx, qy, qd;

int bfs()
{
    memset(dis, -1, sizeof(dis));
    dis[1][1][8] = 0;
    qx.push(1); qy.push(1); qd.push(8);
    while (qx.size())
    {
        int x = qx.front(), y = qy.front(), d = qd.front();
        qx.pop(); qy.pop(); qd.pop();
        if (x == row && y == col) return dis[x][y][d];
        for (int i = 0; i < 8; i++)
        {
            int tx = x + fx[i] * mp[x][y];
            int ty = y + fy[i] * mp[x][y];
            if (i != d && tx > 0 && ty > 0 && tx <= row && ty <= col && dis[tx][ty][i] < 0)
            {
                dis[tx][ty][i] = dis[x][y][d] + 1;
                qx.push(tx); qy.push(ty); qd.push(i);
            }
        }
    }
    return -1;
}

int main()
{
    cin >> col >> row;
    for (int i = 1; i <= row; i++)
        for (int j = 1; j <= col; j++)
            cin >> mp[i][j];
    int ans = bfs();
    if (ans < 0) cout << "NEVER" << endl;
    else cout << ans << endl;
    return 0;
}
