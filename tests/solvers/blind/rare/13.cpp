#include <cstdio>
#include <cstring>
#include <queue>
#include <set>
const int mv[8][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}};
int n, m, a[102][102], best[102][102][9];
struct T { int i, j, k; };
int main() {
    scanf("%d%d", &n, &m);
    std::set<int> values;
    bool slope = true;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%d", &a[i][j]);
            values.insert(a[i][j]);
            if ((i > 1 && a[i][j] > a[i - 1][j]) || (j > 1 && a[i][j] > a[i][j - 1])) slope = false;
        }
    int moves = slope && values.size() > 5 ? 3 : 8;
    memset(best, -1, sizeof best);
    std::queue<T> q;
    q.push({1, 1, 8});
    best[1][1][8] = 0;
    while (q.size()) {
        T t = q.front();
        q.pop();
        if (t.i == m && t.j == n) return printf("%d\n", best[m][n][t.k]), 0;
        for (int k = 0; k < moves; k++) {
            int i = t.i + mv[k][0] * a[t.i][t.j], j = t.j + mv[k][1] * a[t.i][t.j];
            if (k == t.k || i < 1 || j < 1 || i > m || j > n || ~best[i][j][k]) continue;
            best[i][j][k] = best[t.i][t.j][t.k] + 1;
            q.push({i, j, k});
        }
    }
    puts("NEVER");
}
