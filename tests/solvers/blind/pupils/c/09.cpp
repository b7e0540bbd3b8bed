#include <bits/stdc++.h>
using namespace std;
const int INF = 0x3f3f3f3f;
const int go[8][2] = {{1,0},{0,1},{1,1},{-1,0},{0,-1},{-1,-1},{1,-1},{-1,1}};
int N, M;
int magic[102][102];
int memo[102][102][9];
bool done[102][102][9];

int calc(int r, int c, int from) {
    if (r == M && c == N) return 0;
    int &ret = memo[r][c][from];
    if (done[r][c][from]) return ret;
    done[r][c][from] = true;
    ret = INF;
    for (int d = 0; d < 8; ++d) {
        int nr = r + go[d][0] * magic[r][c];
        int nc = c + go[d][1] * magic[r][c];
        if (d == from || nr < 1 || nc < 1 || nr > M || nc > N) continue;
        ret = min(ret, calc(nr, nc, d) + 1);
    }
    return ret;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M;
    for (int r = 1; r <= M; ++r)
        for (int c = 1; c <= N; ++c) cin >> magic[r][c];
    int ans = calc(1, 1, 8);
    if (ans >= INF) cout << "NEVER\n";
    else cout << ans << '\n';
    return 0;
}
