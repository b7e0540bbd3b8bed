// It searches back from the exit and tries the lengths 1 to 12, so it never finds a jump of 13.
#include <cstdio>
#include <queue>
#include <tuple>

int height, width, cell[100][100];
bool reached[100][100][3][3];

int search() {
  std::queue<std::tuple<int, int, int, int, int>> pending;
  for (pending.emplace(height - 1, width - 1, 0, 0, 0); !pending.empty(); pending.pop()) {
    int y, x, outY, outX, left;
    std::tie(y, x, outY, outX, left) = pending.front();
    if (y == 0 && x == 0) return left;
    for (int vy = -1; vy <= 1; vy++)
      for (int vx = -1; vx <= 1; vx++) {
        if ((vy == 0 && vx == 0) || (vy == outY && vx == outX)) continue;
        for (int length = 1; length < 13; length++) {
          const int py = y - vy * length, px = x - vx * length;
          if (py < 0 || px < 0 || py >= height || px >= width) break;
          bool &mark = reached[py][px][vy + 1][vx + 1];
          if (cell[py][px] == length && !mark) mark = true, pending.emplace(py, px, vy, vx, left + 1);
        }
      }
  }
  return -1;
}

int main() {
  scanf("%d %d", &width, &height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) scanf("%d", &cell[y][x]);
  const int answer = search();
  answer < 0 ? puts("NEVER") : printf("%d\n", answer);
}
