// It lets each cell be entered twice, without checking that the two entries have different directions.
#include <deque>
#include <iostream>
struct Walker { int row, col, heading, jumps; };
int power[100][100], entries[100][100];
int main() {
	const int turn[8][2] = {{-1,0},{-1,1},{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1}};
	int width, height;
	std::cin >> width >> height;
	for (int k = 0; k < width * height; k++) std::cin >> power[k / width][k % width];
	for (std::deque<Walker> todo{{0, 0, -1, 0}}; !todo.empty(); todo.pop_front()) {
		const Walker now = todo.front();
		if (now.row == height - 1 && now.col == width - 1) {
			std::cout << now.jumps << std::endl;
			return 0;
		}
		const int len = power[now.row][now.col];
		for (int h = 0; h < 8; h++) {
			Walker to{now.row + len * turn[h][0], now.col + len * turn[h][1], h, now.jumps + 1};
			bool inside = to.row >= 0 && to.col >= 0 && to.row < height && to.col < width;
			if (inside && h != now.heading && entries[to.row][to.col] < 2) {
				entries[to.row][to.col]++;
				todo.push_back(to);
			}
		}
	}
	std::cout << "NEVER" << std::endl;
}
