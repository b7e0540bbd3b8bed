#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main()
{
    int W, H;
    cin >> W >> H;
    vector<vector<int>> t(H, vector<int>(W));
    for (auto &row : t)
        for (int &v : row) cin >> v;

    vector<vector<int>> jumps(H, vector<int>(W, -1));
    queue<pair<int, int>> Q;
    jumps[0][0] = 0;
    Q.push(make_pair(0, 0));
    while (Q.size() > 0)
    {
        int r = Q.front().first, c = Q.front().second;
        Q.pop();
        for (int i = -1; i <= 1; i++)
            for (int j = -1; j <= 1; j++)
            {
                if (i == 0 && j == 0) continue;
                int r2 = r + i * t[r][c];
                int c2 = c + j * t[r][c];
                if (r2 < 0 || c2 < 0 || r2 >= H || c2 >= W) continue;
                if (r2 == H - 1 && c2 == W - 1)
                {
                    cout << jumps[r][c] + 1 << "\n";
                    return 0;
                }
                if (jumps[r2][c2] < 0)
                {
                    jumps[r2][c2] = jumps[r][c] + 1;
                    Q.push(make_pair(r2, c2));
                }
            }
    }
    cout << "NEVER\n";
}
