#include <iostream>
#include <vector>
#include <queue>
#include <tuple>
using namespace std;

typedef tuple<int, int, int, int> T;

int main() {
    int N, M;
    cin >> N >> M;
    vector<vector<int>> v(M, vector<int>(N));
    for (auto &row : v)
        for (auto &e : row) cin >> e;

    vector<pair<int, int>> go = {{0, 1}, {1, 0}, {0, -1}, {-1, 0},
                                 {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    vector<vector<int>> mask(M, vector<int>(N, 0));
    priority_queue<T, vector<T>, greater<T>> pq;
    pq.push(T(0, 0, 0, 0));

    int result = -1;
    while (!pq.empty()) {
        int cost, i, j, last;
        tie(cost, i, j, last) = pq.top();
        pq.pop();
        if (mask[i][j] >> last & 1) continue;
        mask[i][j] |= 1 << last;
        if (i == M - 1 && j == N - 1) {
            result = cost;
            break;
        }
        int len = v[i][j];
        for (int d = 0; d < 8; d++) {
            if (d == last) continue;
            int ni = i + go[d].first * len;
            int nj = j + go[d].second * len;
            if (ni >= 0 && ni < M && nj >= 0 && nj < N)
                pq.push(T(cost + len, ni, nj, d));
        }
    }
    cout << result << endl;
    return 0;
}
