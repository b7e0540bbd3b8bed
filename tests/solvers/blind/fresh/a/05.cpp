#include <iostream>
#include <algorithm>
using namespace std;
const int INF = 99999999;
int g[130][130];
int f[130][130][3];
int main()
{
    int N, M;
    cin >> N >> M;
    for (int i = 1; i <= M; i++)
    {
        for (int j = 1; j <= N; j++)
        {
            cin >> g[i][j];
            f[i][j][0] = f[i][j][1] = f[i][j][2] = INF;
        }
    }
    f[1][1][0] = f[1][1][1] = f[1][1][2] = 0;
    for (int i = 1; i <= M; i++)
    {
        for (int j = 1; j <= N; j++)
        {
            int x = g[i][j];
            if (j + x <= N)
                f[i][j + x][0] = min(f[i][j + x][0], min(f[i][j][1], f[i][j][2]) + 1);
            if (i + x <= M)
                f[i + x][j][1] = min(f[i + x][j][1], min(f[i][j][0], f[i][j][2]) + 1);
            if (i + x <= M && j + x <= N)
                f[i + x][j + x][2] = min(f[i + x][j + x][2], min(f[i][j][0], f[i][j][1]) + 1);
        }
    }
    int best = min(f[M][N][0], min(f[M][N][1], f[M][N][2]));
    if (best >= INF)
        cout << "NEVER" << endl;
    else
        cout << best << endl;
    return 0;
}
