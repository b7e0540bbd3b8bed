#include <iostream>
#include <vector>
using namespace std;

struct ren
{
	int h, l, fang, ci;
};
int ge[101][101];
bool zou[101][101][8];
int hh[8] = {1, 1, 0, -1, -1, -1, 0, 1};
int ll[8] = {0, 1, 1, 1, 0, -1, -1, -1};

int main()
{
	int n, m;
	cin >> n >> m;
	for (int i = 1; i <= m; i++)
	{
		for (int j = 1; j <= n; j++)
		{
			cin >> ge[i][j];
		}
	}
	vector<ren> dui;
	ren qi = {1, 1, -1, 0};
	dui.push_back(qi);
	for (int p = 0; p < (int)dui.size(); p++)
	{
		ren a = dui[p];
		if (a.h == m && a.l == n)
		{
			cout << a.ci << endl;
			return 0;
		}
		for (int i = 0; i < 8; i++)
		{
			if (a.fang == i) continue;
			ren b;
			b.h = a.h + hh[i] * ge[a.h][a.l];
			b.l = a.l + ll[i] * ge[a.h][a.l];
			b.fang = i;
			b.ci = a.ci + 1;
			if (b.h < 1 || b.l < 1) continue;
			if (b.h > m) b.h = m;
			if (b.l > n) b.l = n;
			if (zou[b.h][b.l][i] == false)
			{
				zou[b.h][b.l][i] = true;
				dui.push_back(b);
			}
		}
	}
	cout << "NEVER" << endl;
	return 0;
}
