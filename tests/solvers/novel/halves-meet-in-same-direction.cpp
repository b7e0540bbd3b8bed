// It searches from both ends and joins the halves without checking that the two jumps at the joint differ in direction.
#include <cstdio>
#include <vector>
typedef std::pair<int, int> Arc;  // cell, direction
std::vector<Arc> adj[2][10000], front[2];
int depth[2];
bool used[2][10000][8], touched[2][10000];
int main() {
    int W, H;
    std::scanf("%d %d", &W, &H);
    static const int sx[] = {1, -1, 0, 0, 1, 1, -1, -1}, sy[] = {0, 0, 1, -1, 1, -1, 1, -1};
    for (int id = 0, len; id < W * H; id++) {
        std::scanf("%d", &len);
        for (int e = 0; e < 8; e++) {
            unsigned x = id % W + sx[e] * len, y = id / W + sy[e] * len;
            if (x >= unsigned(W) || y >= unsigned(H)) continue;
            adj[0][id].push_back(Arc(y * W + x, e));
            adj[1][y * W + x].push_back(Arc(id, e));
        }
    }
    if (W * H == 1) return std::puts("0"), 0;
    front[0].push_back(Arc(0, -1)), touched[0][0] = true;
    front[1].push_back(Arc(W * H - 1, -1)), touched[1][W * H - 1] = true;
    while (!front[0].empty() && !front[1].empty()) {
        int s = front[1].size() < front[0].size();
        std::vector<Arc> grown;
        depth[s]++;
        for (Arc from : front[s])
            for (Arc to : adj[s][from.first]) {
                if (to.second == from.second || used[s][to.first][to.second]) continue;
                if (touched[!s][to.first]) return std::printf("%d\n", depth[0] + depth[1]), 0;
                used[s][to.first][to.second] = touched[s][to.first] = true;
                grown.push_back(to);
            }
        front[s] = grown;
    }
    std::puts("NEVER");
}
