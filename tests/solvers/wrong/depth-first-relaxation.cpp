// Right, but it improves distances depth-first.
#include <bits/stdc++.h>
const int kNone = 0x3f3f3f3f, kMove[8][2] = {{1, 1}, {1, 0}, {0, 1}, {1, -1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}};
int cols, rows, length[100][100], known[100][100][8], shortest = kNone;
void relax(int r, int c, int way, int jumps) {
    if (r == rows - 1 && c == cols - 1) shortest = std::min(shortest, jumps);
    for (int next = 0; next < 8 && jumps + 1 < shortest; next++) {
        int rr = r + kMove[next][0] * length[r][c], cc = c + kMove[next][1] * length[r][c];
        if (next != way && unsigned(rr) < unsigned(rows) && unsigned(cc) < unsigned(cols) && known[rr][cc][next] > jumps + 1)
            relax(rr, cc, next, known[rr][cc][next] = jumps + 1);
    }
}
int main() {
    std::cin >> cols >> rows;
    for (int r = 0; r < rows; r++) std::for_each_n(length[r], cols, [](int &x) { std::cin >> x; });
    memset(known, 0x3f, sizeof known);
    relax(0, 0, 8, 0);
    puts(shortest == kNone ? "NEVER" : std::to_string(shortest).c_str());
}
