#include <cstdio>
#include <vector>
using namespace std;
int N, M, val[10000], level[90000];
unsigned ways[90000];
int main() {
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N * M; i++) scanf("%d", val + i);
    vector<int> cur(1, 4), nxt;
    ways[4] = level[4] = 1;
    for (int t = 1; !cur.empty(); t++) {
        unsigned total = 0;
        for (int d = 0; d < 9; d++) total += ways[(N * M - 1) * 9 + d];
        if (total) {
            printf("%d\n", t - 1);
            return 0;
        }
        nxt.clear();
        for (int s : cur) {
            int p = s / 9;
            for (int d = 0; d < 9; d++) {
                int r = p / N + (d / 3 - 1) * val[p], c = p % N + (d % 3 - 1) * val[p];
                if (d == 4 || d == s % 9 || r < 0 || r >= M || c < 0 || c >= N) continue;
                int e = (r * N + c) * 9 + d;
                if (!level[e]) level[e] = t + 1, nxt.push_back(e);
                if (level[e] == t + 1) ways[e] += ways[s];
            }
        }
        cur.swap(nxt);
    }
    puts("NEVER");
}
