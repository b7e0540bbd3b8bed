#include <cstdio>
#include <vector>
using std::vector;
template <class T> inline void read(T &x) {
    x = 0; int ch = getchar();
    for (; ch < 48; ch = getchar());
    for (; ch >= 48; ch = getchar()) x = (x << 3) + (x << 1) + (ch ^ 48);
}
struct Info { int x, y, d, s; };
constexpr int N = 107;
constexpr int kx[9] = {0, 1, 1, 1, 0, 0, -1, -1, -1};
constexpr int ky[9] = {0, 1, 0, -1, 1, -1, 1, 0, -1};
int R, C, mat[N][N];
bool vis[N][N][9];
signed main() {
    read(C), read(R);
    for (int i = 1; i <= R; ++i)
        for (int j = 1; j <= C; ++j) read(mat[i][j]);
    vector<Info> v(1, Info{1, 1, 0, 0});
    for (size_t p = 0; p < v.size(); ++p) {
        const Info cur = v[p];
        if (cur.x == R && cur.y == C) return printf("%d\n", cur.s), 0;
        for (int i = 1; i <= 8; ++i) {
            int nx = cur.x + kx[i] * mat[cur.x][cur.y];
            int ny = cur.y + ky[i] * mat[cur.x][cur.y];
            if (nx < 1 || nx > R || ny < 1 || ny > C) continue;
            if (i == cur.d || vis[nx][ny][i]) continue;
            vis[nx][ny][cur.d] = true;
            v.push_back(Info{nx, ny, i, cur.s + 1});
        }
    }
    return puts("NEVER"), 0;
}
