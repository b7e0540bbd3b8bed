#include <stdio.h>
#include <iostream>
using namespace std;
int a[111][111], q[88888][4], n, m, head, tail;
bool f[111][111][9];
int u[9] = {0, 0, 0, 1, -1, 1, 1, -1, -1};
int v[9] = {0, 1, -1, 0, 0, 1, -1, 1, -1};
int bfs()
{
	if (n == 1 && m == 1) return 0;
	head = tail = 1;
	q[1][0] = q[1][1] = 1;
	do
	{
		int x = q[head][0], y = q[head][1];
		for (int i = 1; i <= 8; i++)
		{
			int x1 = x + u[i] * a[x][y], y2 = y + v[i] * a[x][y];
			if (x1 > 0 && x1 <= m && y2 > 0 && y2 <= n && i != q[head][2] && !f[x1][y2][i])
			{
				tail++;
				q[tail][0] = x1; q[tail][1] = y2;
				q[tail][2] = i; q[tail][3] = q[head][3] + 1;
				f[x1][y2][i] = 1;
				if (x1 == m && y2 == n) return q[tail][3];
			}
		}
		head++;
	} while (head < tail);
	return -1;
}
int main()
{
	cin >> n >> m;
	for (int i = 1; i <= m; i++)
		for (int j = 1; j <= n; j++) cin >> a[i][j];
	int r = bfs();
	if (r == -1) cout << "NEVER"; else cout << r;
	return 0;
}
