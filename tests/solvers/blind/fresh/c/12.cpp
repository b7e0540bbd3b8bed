#include <bits/stdc++.h>
using namespace std;

int W, H, num[100][100];
bool closed[100][100][9];
int mv[8][2] = {{1,1},{1,0},{0,1},{1,-1},{-1,1},{-1,0},{0,-1},{-1,-1}};

struct P {
    int y, x, dir, g;
    int f() const { return g + max(H - 1 - y, W - 1 - x); }
    bool operator<(const P &o) const { return f() > o.f(); }
};

int astar() {
    priority_queue<P> pq;
    pq.push(P{0, 0, 8, 0});
    while (pq.size()) {
        P p = pq.top(); pq.pop();
        if (p.y == H - 1 && p.x == W - 1) return p.g;
        if (closed[p.y][p.x][p.dir]) continue;
        closed[p.y][p.x][p.dir] = true;
        for (int k = 0; k < 8; ++k) {
            if (k == p.dir) continue;
            int s = num[p.y][p.x];
            P t{p.y + mv[k][0] * s, p.x + mv[k][1] * s, k, p.g + 1};
            if (t.y >= 0 && t.y < H && t.x >= 0 && t.x < W) pq.push(t);
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> W >> H;
    for (int y = 0; y < H; ++y)
        for (int x = 0; x < W; ++x) cin >> num[y][x];
    int r = astar();
    if (r == -1) cout << "NEVER\n";
    else cout << r << '\n';
}
