#include <iostream>
#include <cstdio>
using namespace std;

int hang, lie, ans = 99999999;
int mp[110][110];
int book[110][110][10];
int nxt[9][2] = {{0,0},{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};

void dfs(int x, int y, int fx, int bu)
{
    if (bu >= ans) return; // 剪枝
    if (x == hang && y == lie)
    {
        ans = bu;
        return;
    }
    for (int k = 1; k <= 8; k++)
    {
        int tx = x + nxt[k][0] * mp[x][y];
        int ty = y + nxt[k][1] * mp[x][y];
        if (tx < 1 || ty < 1 || tx > hang || ty > lie) continue;
        if (k != fx && book[tx][ty][k] == 0)
        {
            book[tx][ty][k] = 1;
            dfs(tx, ty, k, bu + 1);
            book[tx][ty][k] = 0;
        }
    }
}

int main()
{
    scanf("%d%d", &hang, &lie);
    for (int i = 1; i <= hang; i++)
        for (int j = 1; j <= lie; j++)
            scanf("%d", &mp[i][j]);
    dfs(1, 1, 0, 0);
    if (ans == 99999999) printf("NEVER\n");
    else printf("%d\n", ans);
    return 0;
}
