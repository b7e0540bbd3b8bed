#include <stdio.h>
#include <string.h>
#define L 100
int step[L][L][8], num[L][L], Q[L * L * 8 + 10][3];
int main() {
  int N, M, f = 0, b = 0;
  int vx[8] = {0, 1, 1, 1, 0, -1, -1, -1};
  int vy[8] = {1, 1, 0, -1, -1, -1, 0, 1};
  scanf("%d%d", &N, &M);
  for (int i = 0; i < M; i++)
    for (int j = 0; j < N; j++) scanf("%d", &num[i][j]);
  memset(step, -1, L * L * 8);
  for (int k = 0; k < 8; k++) {
    step[0][0][k] = 0;
    Q[b++][2] = k;
  }
  for (; f < b; f++) {
    int x = Q[f][0], y = Q[f][1], z = Q[f][2];
    if (x + 1 == M && y + 1 == N) {
      printf("%d\n", step[x][y][z]);
      return 0;
    }
    for (int k = 0; k < 8; k++) {
      int p = x + num[x][y] * vx[k], q = y + num[x][y] * vy[k];
      if (k != z && p >= 0 && p < M && q >= 0 && q < N && step[p][q][k] == -1) {
        step[p][q][k] = step[x][y][z] + 1;
        Q[b][0] = p, Q[b][1] = q, Q[b][2] = k;
        b++;
      }
    }
  }
  puts("NEVER");
  return 0;
}
