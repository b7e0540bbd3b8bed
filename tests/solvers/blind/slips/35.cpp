#include <iostream>
#include <queue>
#include <vector>

namespace game {
const int kDx[8] = {1, -1, 0, 0, 1, 1, -1, -1};
const int kDy[8] = {0, 0, 1, -1, 1, -1, 1, -1};
int n, m, power[100][100];

int Run() {
  std::vector<int> dist(100 * 100 * 10, -1);
  std::queue<int> states;
  dist[9] = 0;
  states.push(9);
  while (!states.empty()) {
    const int s = states.front();
    states.pop();
    const int x = s / 1000, y = s / 10 % 100;
    if (x == m - 1 && y == n - 1) return dist[s];
    for (int d = 0; d != 8; ++d) {
      const int nx = x + kDx[d] * power[x][y];
      const int ny = y + kDy[d] * power[x][y];
      const bool legal = nx > 0 && nx < m && ny >= 0 && ny < n;
      const int t = nx * 1000 + ny * 10 + d;
      if (legal && d != s % 10 && dist[t] < 0) {
        dist[t] = dist[s] + 1;
        states.push(t);
      }
    }
  }
  return -1;
}
}

int main() {
  std::cin >> game::n >> game::m;
  for (int i = 0; i < game::m; ++i)
    for (int j = 0; j < game::n; ++j) std::cin >> game::power[i][j];
  const int result = game::Run();
  if (result >= 0) std::cout << result << std::endl;
  else std::cout << "NEVER" << std::endl;
}
