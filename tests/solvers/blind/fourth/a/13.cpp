#include <bits/stdc++.h>
#define ll long long
using namespace std;
ll n, m, a[120][120];
bool b[120][120][8];
ll h[8] = {0, 1, 1, 1, 0, -1, -1, -1};
ll l[8] = {1, 1, 0, -1, -1, -1, 0, 1};
struct st {
	ll x, y, last, sum;
} now, nw;
queue<st> dl;
int main() {
	ios::sync_with_stdio(false);
	cin >> n >> m;
	for (int i = 1; i <= m; i++) {
		for (int j = 1; j <= n; j++) {
			cin >> a[i][j];
		}
	}
	now.x = 1, now.y = 1, now.last = 0, now.sum = 0;
	dl.push(now);
	while (!dl.empty()) {
		now = dl.front();
		dl.pop();
		if (now.x == m && now.y == n) {
			cout << now.sum;
			return 0;
		}
		for (int i = 0; i < 8; i++) {
			if (i != now.last) {
				nw.x = now.x + h[i] * a[now.x][now.y];
				nw.y = now.y + l[i] * a[now.x][now.y];
				if (nw.x < 1 || nw.y < 1) continue;
				if (nw.x > m) nw.x = m;
				if (nw.y > n) nw.y = n;
				if (b[nw.x][nw.y][i] == false) {
					b[nw.x][nw.y][i] = true;
					nw.last = i;
					nw.sum = now.sum + 1;
					dl.push(nw);
				}
			}
		}
	}
	cout << "NEVER";
	return 0;
}
