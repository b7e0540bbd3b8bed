#include <iostream>
#include <cstring>
#include <queue>
using namespace std;

const int MAXN = 110;
const int mv[8][2] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};
int n, m;
int mp[MAXN][MAXN];
int dis[MAXN][MAXN][9];

bool inside(int r, int c)
{
    return r >= 1 && r <= n && c >= 1 && c <= m;
}

bool canTurn(int from, int to)
{
    if (from == 8) return true;
    return from % 4 != to % 4;
}

int bfs()
{
    queue<int> qr, qc, qd;
    memset(dis, -1, sizeof(dis));
    dis[1][1][8] = 0;
    qr.push(1); qc.push(1); qd.push(8);
    while (!qr.empty())
    {
        int r = qr.front(), c = qc.front(), d = qd.front();
        qr.pop(); qc.pop(); qd.pop();
        if (r == n && c == m) return dis[r][c][d];
        for (int k = 0; k < 8; k++)
        {
            if (!canTurn(d, k)) continue;
            int nr = r + mv[k][0] * mp[r][c];
            int nc = c + mv[k][1] * mp[r][c];
            if (inside(nr, nc) && dis[nr][nc][k] == -1)
            {
                dis[nr][nc][k] = dis[r][c][d] + 1;
                qr.push(nr); qc.push(nc); qd.push(k);
            }
        }
    }
    return -1;
}

int main()
{
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            cin >> mp[i][j];
    int res = bfs();
    if (res < 0) cout << "NEVER";
    else cout << res;
    return 0;
}
