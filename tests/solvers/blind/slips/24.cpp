#include <bits/stdc++.h>
using namespace std;
int n, m;
short t[101][101];
bool used[8][101][101];
const int d1[] = {0, 1, 0, -1, 1, -1, -1, 1}, d2[] = {1, 0, -1, 0, 1, 1, -1, -1};
struct S { int i, j, k; };
int main() {
  cin >> n >> m;
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) cin >> t[i][j];
  if (n == 1 || m == 1) {
    cout << 0;
    return 0;
  }
  queue<S> q;
  q.push(S{0, 0, 8});
  int depth = 0;
  while (q.size()) {
    depth++;
    for (int cnt = q.size(); cnt > 0; cnt--) {
      S s = q.front(); q.pop();
      for (int k = 0; k < 8; k++) {
        S e{s.i + d1[k] * t[s.i][s.j], s.j + d2[k] * t[s.i][s.j], k};
        if (k == s.k or e.i < 0 or e.j < 0 or e.i >= m or e.j >= n) continue;
        if (e.i == m - 1 and e.j == n - 1) {
          cout << depth;
          return 0;
        }
        if (!used[k][e.i][e.j]) used[k][e.i][e.j] = true, q.push(e);
      }
    }
  }
  cout << "NEVER";
}
