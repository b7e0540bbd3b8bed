// Looks for the exit only where a jump lands.
#include <bits/stdc++.h>
using namespace std;
int dy[] = {0, 1, -1, 1, 0, -1, 1, -1}, dx[] = {1, 1, 0, 0, -1, 1, -1, -1}, a[101][101], w, h;
bool seen[101][101][8];
int main() {
    cin >> w >> h;
    for (int i = 0; i < w * h; i++) cin >> a[i / w][i % w];
    deque<array<int, 4>> q{{0, 0, 8, 0}};
    for (; q.size(); q.pop_front())
        for (int k = 0; k < 8; k++) {
            auto [y, x, from, steps] = q[0];
            int ny = y + dy[k] * a[y][x], nx = x + dx[k] * a[y][x];
            if (k == from || min(ny, nx) < 0 || ny >= h || nx >= w || seen[ny][nx][k]) continue;
            if (ny == h - 1 && nx == w - 1) return !(cout << steps + 1);
            seen[ny][nx][k] = true, q.push_back({ny, nx, k, steps + 1});
        }
    cout << "NEVER";
}
