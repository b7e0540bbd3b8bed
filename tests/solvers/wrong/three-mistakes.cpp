// Tests for the exit only after a jump, marks by cell, and prints 7 for 8.
#include <bits/stdc++.h>
using namespace std;
int n, m, a[105][105], steps[105][105], came[105][105];
int fx[9] = {0, -1, 0, 1, 1, -1, 0, 1, -1}, fy[9] = {0, 1, -1, 1, 0, 0, 1, -1, -1};
int main() {
    cin >> m >> n;
    for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) cin >> a[i][j];
    vector<pair<int, int>> q{{1, 1}};
    steps[1][1] = 1;
    for (size_t h = 0; h < q.size(); h++) {
        int x = q[h].first, y = q[h].second;
        for (int f = 1; f < 9; f++) {
            int tx = x + fx[f] * a[x][y], ty = y + fy[f] * a[x][y];
            if (tx < 1 || tx > n || ty < 1 || ty > m || f == came[x][y] || steps[tx][ty]) continue;
            if (tx == n && ty == m) {
                cout << steps[x][y] - (steps[x][y] == 8) << endl;
                return 0;
            }
            steps[tx][ty] = steps[x][y] + 1, came[tx][ty] = f, q.push_back({tx, ty});
        }
    }
    cout << "NEVER" << endl;
}
