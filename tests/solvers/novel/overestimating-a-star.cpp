// Its A* estimate is the Manhattan distance over 13, which is too high because a diagonal jump covers up to 26.
#include <array>
#include <cstdio>
#include <queue>
using namespace std;
const int DI[] = {0, 1, 1, 1, 0, -1, -1, -1}, DJ[] = {1, 1, 0, -1, -1, -1, 0, 1};
int N, M, A[101][101], G[101][101][9];
int estimate(int i, int j) { return (M - i + N - j) / 13; }
int main()
{
    scanf("%d%d", &N, &M);
    for (int i = 1; i <= M; ++i)
        for (int j = 1; j <= N; ++j)
        {
            scanf("%d", &A[i][j]);
            for (int &g : G[i][j]) g = 1 << 30;
        }
    priority_queue<array<int, 5>> open;
    open.push({0, 0, 1, 1, 8});
    while (!open.empty())
    {
        auto t = open.top();
        open.pop();
        int g = -t[1], i = t[2], j = t[3];
        if (g > G[i][j][t[4]]) continue;
        if (i == M && j == N) { printf("%d\n", g); return 0; }
        for (int d = 0; d < 8; ++d)
        {
            int p = i + DI[d] * A[i][j], q = j + DJ[d] * A[i][j];
            if (d == t[4] || p < 1 || p > M || q < 1 || q > N || G[p][q][d] <= g + 1) continue;
            G[p][q][d] = g + 1;
            open.push({-(g + 1 + estimate(p, q)), -(g + 1), p, q, d});
        }
    }
    printf("NEVER\n");
}
