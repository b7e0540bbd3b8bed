// It keeps the direction of entry in one slot for each cell, so a later entry overwrites one that is still queued.
#include <iostream>
#include <vector>

namespace {
constexpr int kMove[8][2] = {{0, 1}, {1, 0}, {1, 1}, {0, -1}, {-1, 0}, {-1, -1}, {1, -1}, {-1, 1}};
}

int main() {
  int c = 0, r = 0;
  std::cin >> c >> r;
  std::vector<int> jump(c * r), last(c * r, -1), seen(c * r * 8), order{0}, cost{0};
  for (auto& j : jump) std::cin >> j;
  for (std::size_t t = 0; t != order.size(); ++t) {
    const int here = order[t];
    if (here == c * r - 1) {
      std::cout << cost[t] << "\n";
      return 0;
    }
    for (int way = 0; way != 8; ++way) {
      if (way == last[here]) continue;
      const int i = here / c + kMove[way][0] * jump[here];
      const int j = here % c + kMove[way][1] * jump[here];
      if (i < 0 or i >= r or j < 0 or j >= c) continue;
      const int there = i * c + j;
      if (seen[there * 8 + way]) continue;
      seen[there * 8 + way] = 1;
      last[there] = way;
      order.push_back(there);
      cost.push_back(cost[t] + 1);
    }
  }
  std::cout << "NEVER\n";
}
