#include <stdio.h>
#define BIG 1000000

int g[101][101];
int dp[101][101][3];
int down[3] = {0, 1, 1};
int right[3] = {1, 0, 1};

int main(void) {
  int n, m, i, j, k, l, res = BIG;
  scanf("%d %d", &n, &m);
  for (i = 0; i < m; i++)
    for (j = 0; j < n; j++) {
      scanf("%d", &g[i][j]);
      for (k = 0; k < 3; k++) dp[i][j][k] = BIG;
    }
  for (k = 0; k < 3; k++) dp[0][0][k] = 0;

  for (i = 0; i < m; i++) {
    for (j = 0; j < n; j++) {
      for (k = 0; k < 3; k++) {
        int p = i + down[k] * g[i][j];
        int q = j + right[k] * g[i][j];
        if (p >= m || q >= n) continue;
        for (l = 0; l < 3; l++)
          if (l != k && dp[i][j][l] + 1 < dp[p][q][k])
            dp[p][q][k] = dp[i][j][l] + 1;
      }
    }
  }

  for (k = 0; k < 3; k++)
    if (dp[m - 1][n - 1][k] < res) res = dp[m - 1][n - 1][k];
  if (res == BIG) printf("NEVER\n");
  else printf("%d\n", res);
  return 0;
}
