#include <iostream>
#include <deque>
using namespace std;

struct Pos {
  int row, col, last, cnt;
  Pos(int r, int c, int l, int k) : row(r), col(c), last(l), cnt(k) {}
};

const int vr[8] = {0, 1, 1, 1, 0, -1, -1, -1};
const int vc[8] = {1, 1, 0, -1, -1, -1, 0, 1};
int width, height;
int field[100][100];
bool was[100][100][8];

int bfs() {
  deque<Pos> line;
  line.push_back(Pos(0, 0, 0, 0));
  while (!line.empty()) {
    Pos p = line.front();
    line.pop_front();
    if (p.row == height - 1 && p.col == width - 1) return p.cnt;
    int x = field[p.row][p.col];
    for (int d = 0; d < 8; d++) {
      if (d == p.last) continue;
      Pos t(p.row + vr[d] * x, p.col + vc[d] * x, d, p.cnt + 1);
      if (t.row < 0 || t.row >= height) continue;
      if (t.col < 0 || t.col >= width) continue;
      if (!was[t.row][t.col][d]) {
        was[t.row][t.col][d] = true;
        line.push_back(t);
      }
    }
  }
  return -1;
}

int main() {
  cin >> width >> height;
  for (int i = 0; i < height; i++)
    for (int j = 0; j < width; j++)
      cin >> field[i][j];
  int result = bfs();
  if (result < 0) cout << "NEVER" << endl;
  else cout << result << endl;
}
