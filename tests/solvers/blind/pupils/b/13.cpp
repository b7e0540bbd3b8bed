#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=a;i<=b;i++)
using namespace std;

int n, m;
int val[120][120];
int mx[9] = {0, 1, 0, 1, 1, -1, 0, -1, -1};
int my[9] = {0, 1, 1, 0, -1, 1, -1, 0, -1};
struct P { int r, c, way, tot; };

int main()
{
	scanf("%d %d", &n, &m);
	rep(i,1,m) rep(j,1,n) scanf("%d", &val[i][j]);
	queue<P> Q;
	Q.push({1, 1, 0, 0});
	while (!Q.empty())
	{
		P u = Q.front(); Q.pop();
		if (u.r == m && u.c == n)
		{
			printf("%d", u.tot);
			return 0;
		}
		rep(k,1,8)
		{
			P v = u;
			v.r += mx[k] * val[u.r][u.c];
			v.c += my[k] * val[u.r][u.c];
			v.way = k;
			v.tot++;
			if (v.r < 1 || v.c < 1 || v.r > m || v.c > n) continue;
			if (v.way != u.way) Q.push(v);
		}
	}
	printf("NEVER");
	return 0;
}
