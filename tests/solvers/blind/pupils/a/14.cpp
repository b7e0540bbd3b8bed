#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

const int INF = 1000000;
int d[100][100][8];
int di[8] = { -1, 0, 1, 0, -1, -1, 1, 1 };
int dj[8] = { 0, 1, 0, -1, -1, 1, -1, 1 };

int main()
{
	int n, m;
	cin >> n >> m;
	vector<vector<int>> t(m, vector<int>(n));
	for (int i = 0; i < m; i++)
		for (int j = 0; j < n; j++) {
			cin >> t[i][j];
			for (int k = 0; k < 8; k++) d[i][j][k] = INF;
		}
	queue<vector<int>> q;
	for (int k = 0; k < 8; k++) {
		d[0][0][k] = 0;
		q.push({ 0, 0, k });
	}
	while (!q.empty()) {
		int i = q.front()[0], j = q.front()[1], p = q.front()[2];
		q.pop();
		for (int k = 0; k < 8; k++) {
			int ni = i + di[k] * t[i][j];
			int nj = j + dj[k] * t[i][j];
			if (k == p || ni < 0 || nj < 0 || ni >= m || nj >= n)
				continue;
			if (d[ni][nj][k] == INF) {
				d[ni][nj][k] = d[i][j][p] + 1;
				q.push({ ni, nj, k });
			}
		}
	}
	int best = INF;
	for (int k = 0; k < 7; k++)
		best = min(best, d[m - 1][n - 1][k]);
	if (best == INF)
		cout << "NEVER" << endl;
	else
		cout << best << endl;
}
