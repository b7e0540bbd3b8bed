#include <iostream>
#include <vector>
#include <queue>
using namespace std;
const int INF = 1e9;
int dr[] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dc[] = {-1, 0, 1, -1, 1, -1, 0, 1};
int main() {
    int cols, rows;
    cin >> cols >> rows;
    int total = rows * cols;
    vector<int> a(total), d(total * 8, INF), inq(total * 8, 0);
    for (int i = 0; i < total; i++)
        cin >> a[i];
    queue<int> q;
    for (int k = 0; k < 8; k++) {
        d[k] = 0;
        inq[k] = 1;
        q.push(k);
    }
    while (!q.empty()) {
        int s = q.front();
        q.pop();
        inq[s] = 0;
        int cell = s / 8;
        for (int k = 0; k < 8; k++) {
            if (k == s % 8) continue;
            int r = cell / cols + dr[k] * a[cell];
            int c = cell % cols + dc[k] * a[cell];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            int t = (r * rows + c) * 8 + k;
            if (d[t] > d[s] + 1) {
                d[t] = d[s] + 1;
                if (!inq[t]) {
                    inq[t] = 1;
                    q.push(t);
                }
            }
        }
    }
    int ans = INF;
    for (int k = 0; k < 8; k++)
        ans = min(ans, d[(total - 1) * 8 + k]);
    if (ans < INF) cout << ans << "\n";
    else cout << "NEVER\n";
    return 0;
}
