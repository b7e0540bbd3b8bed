#include <stdio.h>
int a[102][102];
int qx[1000000], qy[1000000], qd[1000000], qs[1000000];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int main()
{
  int n, m, i, j, head = 0, tail = 1;
  scanf("%d %d", &n, &m);
  for (i = 1; i <= m; i++)
    for (j = 1; j <= n; j++)
      scanf("%d", &a[i][j]);
  qx[0] = 1; qy[0] = 1; qd[0] = -1; qs[0] = 0;
  while (head < tail)
  {
    int x = qx[head], y = qy[head];
    if (x == m && y == n)
    {
      printf("%d\n", qs[head]);
      return 0;
    }
    for (i = 0; i < 4; i++)
    {
      int x1 = x + a[x][y] * dx[i];
      int y1 = y + a[x][y] * dy[i];
      if (x1 >= 1 && x1 <= m && y1 >= 1 && y1 <= n && i != qd[head])
      {
        qx[tail] = x1;
        qy[tail] = y1;
        qd[tail] = i;
        qs[tail] = qs[head] + 1;
        tail++;
      }
    }
    head++;
  }
  printf("NEVER\n");
  return 0;
}
