#include <iostream>
#include <map>
#include <queue>
#include <tuple>
using namespace std;
using State = tuple<int, int, int>;
int rows, cols, castle[120][120];

bool inside(int r, int c) {
    return r >= 1 && r <= rows && c >= 1 && c <= rows;
}

int main() {
    cin >> cols >> rows;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) cin >> castle[r][c];
    map<State, int> jumps;
    queue<State> todo;
    todo.push(State(1, 1, 4));
    jumps[todo.front()] = 0;
    while (!todo.empty()) {
        State cur = todo.front();
        todo.pop();
        int r, c, from, here = jumps[cur];
        tie(r, c, from) = cur;
        if (r == rows && c == cols) {
            cout << here << '\n';
            return 0;
        }
        for (int k = 0; k < 9; k++) {
            if (k == 4 || k == from) continue;
            int nr = r + (k / 3 - 1) * castle[r][c];
            int nc = c + (k % 3 - 1) * castle[r][c];
            if (inside(nr, nc) && jumps.emplace(State(nr, nc, k), here + 1).second)
                todo.push(State(nr, nc, k));
        }
    }
    cout << "NEVER\n";
}
