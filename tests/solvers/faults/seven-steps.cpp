#include <cstdio>
#include <queue>
using namespace std;

struct State {
    int row, col, dir, steps;
};

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, 1, 1, 1, 0, -1, -1};
int n, m;
int grid[105][105];
bool seen[105][105][8];

bool inside(int r, int c) {
    return r >= 1 && r <= m && c >= 1 && c <= n;
}

int bfs() {
    queue<State> q;
    q.push({1, 1, -1, 0});
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.row == m && cur.col == n) return cur.steps;
        int len = grid[cur.row][cur.col];
        for (int d = 0; d < 8; d++) {
            if (d == cur.dir) continue;
            int r = cur.row + DR[d] * len;
            int c = cur.col + DC[d] * len;
            if (!inside(r, c) || seen[r][c][d]) continue;
            seen[r][c][d] = true;
            q.push({r, c, d, cur.steps + 1});
        }
    }
    return -1;
}

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &grid[i][j]);
    int ans = bfs();
    if (ans == -1) printf("NEVER\n");
    else printf("%d\n", ans);
    return 0;
}
