#include <iostream>
using namespace std;
int n, m, ans = 1e9;
int mp[110][110];
int book[110][110][8];
int nxt[8][2] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};
void dfs(int x, int y, int last, int s)
{
    if (s >= ans) return;
    if (x == m && y == n)
    {
        ans = s;
        return;
    }
    for (int k = 0; k < 8; k++)
    {
        int tx = x + nxt[k][0] * mp[x][y];
        int ty = y + nxt[k][1] * mp[x][y];
        if (tx < 1 || ty < 1 || tx > m || ty > n) continue;
        if (k != last && book[tx][ty][k] == 0)
        {
            book[tx][ty][k] = 1;
            dfs(tx, ty, k, s + 1);
            book[tx][ty][k] = 0;
        }
    }
}
int main()
{
    cin >> n >> m;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            cin >> mp[i][j];
    dfs(1, 1, -1, 0);
    if (ans == 1e9) cout << "NEVER";
    else cout << ans;
    return 0;
}
