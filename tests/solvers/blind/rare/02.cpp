#include <bits/stdc++.h>
using namespace std;
const int DY[] = {0, 1, 1, 1, 0, -1, -1, -1}, DX[] = {1, 0, 1, -1, -1, -1, 0, 1};
int w, h, g[100][100];
unsigned door[100][100], facing[9];
bool seen[100][100][8];
int main() {
    cin >> w >> h;
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) cin >> g[y][x];
    if (w * h == 1) return puts("0"), 0;
    unsigned bit = 1;
    for (int k = 1; k <= 13; k++)
        for (int d = 0; d < 3; d++) {
            int y = h - 1 - DY[d] * k, x = w - 1 - DX[d] * k;
            if (y < 0 || x < 0 || g[y][x] != k) continue;
            door[y][x] = bit;
            facing[d] |= bit;
            bit <<= 1;
        }
    queue<array<int, 4>> q;
    q.push({0, 0, 8, 0});
    while (!q.empty()) {
        auto [y, x, last, steps] = q.front();
        q.pop();
        if (door[y][x] & ~facing[last]) return printf("%d\n", steps + 1), 0;
        for (int d = 0; d < 8; d++) {
            int v = y + DY[d] * g[y][x], u = x + DX[d] * g[y][x];
            if (d == last || v < 0 || u < 0 || v >= h || u >= w || seen[v][u][d]) continue;
            seen[v][u][d] = true;
            q.push({v, u, d, steps + 1});
        }
    }
    puts("NEVER");
}
