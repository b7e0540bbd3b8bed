#include <bits/stdc++.h>
using namespace std;
int n, m, minn = 1e9;
int Map[101][101];
bool flag[101][101][8];
int xx[8] = {1, 1, 0, 1, -1, 0, -1, -1}, yy[8] = {1, 0, 1, -1, 1, -1, 0, -1};
void dfs(int x, int y, int last, int sum) {
	if (sum >= minn) return; //剪枝
	if (x == m && y == n) {
		minn = sum;
		return;
	}
	for (int i = 0; i < 8; i++) { //八个方向
		int a = x + xx[i] * Map[x][y], b = y + yy[i] * Map[x][y];
		if (a < 1 || a > m || b < 1 || b > n) continue;
		if (i == last || flag[a][b][i]) continue;
		flag[a][b][i] = 1;
		dfs(a, b, i, sum + 1);
		flag[a][b][i] = 0;
	}
}
int main() {
	ios::sync_with_stdio(false);
	cin >> n >> m;
	for (int i = 1; i <= m; i++)
		for (int j = 1; j <= n; j++)
			cin >> Map[i][j];
	dfs(1, 1, -1, 0);
	if (minn == 1e9) cout << "NEVER";
	else cout << minn;
	return 0;
}
