// It relaxes the whole grid only rows + columns times, but a winding route needs more sweeps.
#include <stdio.h>
#include <string.h>
#define FOR(i, n) for (int i = 0; i < (n); i++)
int n, m, a[105][105], f[105][105][8];
int ox[8] = {-1, -1, -1, 0, 0, 1, 1, 1}, oy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
int main(void) {
  scanf("%d %d", &n, &m);
  FOR(i, m) FOR(j, n) scanf("%d", a[i] + j);
  memset(f, 0x3f, sizeof f);
  FOR(k, 8) f[0][0][k] = 0;
  int changed = 1;
  for (int pass = 0; pass < n + m && changed; pass++) {
    changed = 0;
    FOR(i, m) FOR(j, n) FOR(k, 8) {
      int x = i + ox[k] * a[i][j], y = j + oy[k] * a[i][j];
      if (x < 0 || x >= m || y < 0 || y >= n) continue;
      FOR(l, 8) if (l != k && f[i][j][l] + 1 < f[x][y][k]) f[x][y][k] = f[i][j][l] + 1, changed = 1;
    }
  }
  int best = 0x3f3f3f3f;
  FOR(k, 8) if (f[m - 1][n - 1][k] < best) best = f[m - 1][n - 1][k];
  if (best == 0x3f3f3f3f) puts("NEVER");
  else printf("%d\n", best);
  return 0;
}
