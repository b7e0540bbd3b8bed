#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int N, M;
int room[102][102];
int dis[102][102][8];
int go[8][2] = {{0,1},{1,0},{0,-1},{-1,0},{1,1},{-1,-1},{1,-1},{-1,1}};
queue<int> qx, qy, qd;

bool inside(int x, int y)
{
    return x >= 1 && x <= N && y >= 1 && y <= M;
}

int bfs()
{
    memset(dis, -1, sizeof(dis));
    qx.push(1); qy.push(1); qd.push(0);
    dis[1][1][0] = 0;
    while (!qx.empty())
    {
        int x = qx.front(), y = qy.front(), d = qd.front();
        qx.pop(); qy.pop(); qd.pop();
        if (x == N && y == M) return dis[x][y][d];
        for (int i = 0; i < 8; i++)
        {
            if (i == d) continue;
            int a = x + go[i][0] * room[x][y];
            int b = y + go[i][1] * room[x][y];
            if (inside(a, b) && dis[a][b][i] == -1)
            {
                dis[a][b][i] = dis[x][y][d] + 1;
                qx.push(a); qy.push(b); qd.push(i);
            }
        }
    }
    return -1;
}

int main()
{
    cin >> N >> M;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++)
            cin >> room[i][j];
    cout << bfs() << endl;
    return 0;
}
