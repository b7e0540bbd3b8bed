#include <cstdio>
#include <cstring>
const int MAXN = 110;
const int go[8][2] = {
    {0, 1}, {1, 0}, {0, -1}, {-1, 0},
    {1, 1}, {1, -1}, {-1, -1}, {-1, -1}
};
int W, H;
int mp[MAXN][MAXN], dis[MAXN][MAXN][9];
int qx[100000], qy[100000], qd[100000];

bool inside(int x, int y)
{
    return x >= 1 && x <= H && y >= 1 && y <= W;
}

int bfs()
{
    memset(dis, -1, sizeof(dis));
    int head = 0, tail = 1;
    qx[0] = 1; qy[0] = 1; qd[0] = 8;
    dis[1][1][8] = 0;
    while (head < tail)
    {
        int x = qx[head], y = qy[head], d = qd[head];
        head++;
        if (x == H && y == W) return dis[x][y][d];
        for (int k = 0; k < 8; k++)
        {
            int tx = x + go[k][0] * mp[x][y];
            int ty = y + go[k][1] * mp[x][y];
            if (k != d && inside(tx, ty) && dis[tx][ty][k] == -1)
            {
                dis[tx][ty][k] = dis[x][y][d] + 1;
                qx[tail] = tx; qy[tail] = ty; qd[tail] = k;
                tail++;
            }
        }
    }
    return -1;
}

int main()
{
    scanf("%d%d", &W, &H);
    for (int i = 1; i <= H; i++)
        for (int j = 1; j <= W; j++)
            scanf("%d", &mp[i][j]);
    int r = bfs();
    if (r == -1) puts("NEVER");
    else printf("%d\n", r);
    return 0;
}
