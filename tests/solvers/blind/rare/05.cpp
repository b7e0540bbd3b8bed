#include <array>
#include <iostream>
#include <vector>
using namespace std;
struct S { int r, c, d; };
int a[100][100];
char vis[100][100][9];
int main() {
    int C, R;
    cin >> C >> R;
    for (int i = 0; i < R * C; i++) cin >> a[i / C][i % C];
    vector<S> layer{{0, 0, 4}};
    array<int, 6> before{};
    for (int step = 0; !layer.empty(); step++) {
        array<int, 6> now{};
        vector<S> next;
        for (S s : layer) {
            if (s.r == R - 1 && s.c == C - 1) {
                cout << step << "\n";
                return 0;
            }
            int x = a[s.r][s.c];
            now[0]++, now[1] += s.r, now[2] += s.c;
            now[3] += s.d, now[4] += x, now[5] += s.r * s.c;
            for (int d = 0; d < 9; d++) {
                int r = s.r + (d / 3 - 1) * x, c = s.c + (d % 3 - 1) * x;
                if (d == 4 || d == s.d || r < 0 || c < 0 || r >= R || c >= C) continue;
                if (!vis[r][c][d]) vis[r][c][d] = 1, next.push_back({r, c, d});
            }
        }
        if (now == before) break;
        before = now;
        layer.swap(next);
    }
    cout << "NEVER\n";
}
