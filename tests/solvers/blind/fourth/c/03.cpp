#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int MAXN = 110;
const int dir[8][2] = {
    {1, 0}, {-1, 0}, {0, 1}, {0, -1},
    {1, 1}, {1, -1}, {-1, -1}, {-1, -1}
};
int W, H;
int mp[MAXN][MAXN];
int dis[MAXN][MAXN][8];

bool inside(int r, int c)
{
    return r >= 0 && r < H && c >= 0 && c < W;
}

int main()
{
    scanf("%d%d", &W, &H);
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++)
            scanf("%d", &mp[i][j]);
    memset(dis, -1, sizeof(dis));
    queue<int> qr, qc, qd;
    for (int d = 0; d < 8; d++)
    {
        dis[0][0][d] = 0;
        qr.push(0); qc.push(0); qd.push(d);
    }
    while (!qr.empty())
    {
        int r = qr.front(), c = qc.front(), d = qd.front();
        qr.pop(); qc.pop(); qd.pop();
        if (r == H - 1 && c == W - 1)
        {
            printf("%d\n", dis[r][c][d]);
            return 0;
        }
        for (int e = 0; e < 8; e++)
        {
            int nr = r + dir[e][0] * mp[r][c];
            int nc = c + dir[e][1] * mp[r][c];
            if (e != d && inside(nr, nc) && dis[nr][nc][e] == -1)
            {
                dis[nr][nc][e] = dis[r][c][d] + 1;
                qr.push(nr); qc.push(nc); qd.push(e);
            }
        }
    }
    puts("NEVER");
    return 0;
}
