#include <iostream>
#include <queue>
using namespace std;
int n, m, fangxiang = -1;
int ditu[120][120];
int zou[120][120][8];
int xx[8] = {1, -1, 0, 0, 1, 1, -1, -1};
int yy[8] = {0, 0, 1, -1, 1, -1, 1, -1};
queue<int> qx, qy, qs;
int main() {
	cin >> n >> m;
	for (int i = 1; i <= n; i++) {
		for (int j = 1; j <= m; j++) {
			cin >> ditu[i][j];
		}
	}
	qx.push(1), qy.push(1), qs.push(0);
	while (!qx.empty()) {
		int x = qx.front(), y = qy.front(), bushu = qs.front();
		qx.pop(), qy.pop(), qs.pop();
		if (x == n && y == m) {
			cout << bushu << endl;
			return 0;
		}
		for (int i = 0; i < 8; i++) {
			int a = x + xx[i] * ditu[x][y];
			int b = y + yy[i] * ditu[x][y];
			if (a >= 1 && a <= n && b >= 1 && b <= m) {
				if (i != fangxiang && zou[a][b][i] == 0) {
					zou[a][b][i] = 1;
					fangxiang = i;
					qx.push(a), qy.push(b), qs.push(bushu + 1);
				}
			}
		}
	}
	return 0;
}
