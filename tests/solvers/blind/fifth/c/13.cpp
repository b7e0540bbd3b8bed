#include <iostream>
#include <algorithm>
using namespace std;

const int BIG = 1000000;
const int DR[] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int DC[] = {-1, 0, 1, -1, 1, -1, 0, 1};
int cols, rows;
int magic[100][100];
int memo[100][100][9];
bool done[100][100][9];

int calc(int r, int c, int pre) {
    if (r == rows - 1 && c == cols - 1) return 0;
    if (done[r][c][pre]) return memo[r][c][pre];
    done[r][c][pre] = true;
    memo[r][c][pre] = BIG;
    for (int i = 0; i < 8; i++) {
        if (i == pre) continue;
        int nr = r + DR[i] * magic[r][c];
        int nc = c + DC[i] * magic[r][c];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
        int t = calc(nr, nc, i) + 1;
        if (t < memo[r][c][pre]) memo[r][c][pre] = t;
    }
    return memo[r][c][pre];
}

int main() {
    cin >> cols >> rows;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            cin >> magic[i][j];
    int answer = calc(0, 0, 8);
    if (answer >= BIG) {
        cout << "NEVER" << endl;
    } else {
        cout << answer << endl;
    }
    return 0;
}
