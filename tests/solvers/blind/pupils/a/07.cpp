#include <bits/stdc++.h>
using namespace std;

struct P { int r, c, cnt; };
const int R[] = {0, 1, 1, 1, 0, -1, -1, -1};
const int C[] = {1, 1, 0, -1, -1, -1, 0, 1};
int w, h, room[128][128];
bool been[128][128][8];

bool inside(int r, int c) {
    return r >= 0 && r < h && c >= 0 && c < w;
}

int main() {
    cin >> w >> h;
    for (int i = 0; i < h; ++i)
        for (int j = 0; j < w; ++j) cin >> room[i][j];
    queue<P> q;
    q.push({0, 0, 0});
    int pre = -1;
    while (!q.empty()) {
        P now = q.front(); q.pop();
        int len = room[now.r][now.c];
        for (int d = 0; d < 8; ++d) {
            if (d == pre) continue;
            int r = now.r + R[d] * len, c = now.c + C[d] * len;
            if (!inside(r, c) || been[r][c][d]) continue;
            if (r == h - 1 && c == w - 1) {
                cout << now.cnt + 1 << "\n";
                return 0;
            }
            been[r][c][d] = true;
            pre = d;
            q.push({r, c, now.cnt + 1});
        }
    }
    cout << "NEVER\n";
}
