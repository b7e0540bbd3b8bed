#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
const int maxn=107;
struct P{
	int x,y,f,w;
	bool operator<(const P&o)const{return w<o.w;}
};
priority_queue<P>pq;
int n,m,g[maxn][maxn],d[maxn][maxn][10];
bool done[maxn][maxn][10];
int wx[]={0,-1,-1,0,1,1,1,0,-1},wy[]={0,0,1,1,1,0,-1,-1,-1};
int dij(){
	memset(d,0x7f,sizeof d);
	pq.push({1,1,0,d[1][1][0]=0});
	while(!pq.empty()){
		P u=pq.top();pq.pop();
		if(done[u.x][u.y][u.f])continue;
		done[u.x][u.y][u.f]=1;
		if(u.x==m&&u.y==n)return u.w;
		for(int i=1;i<9;i++)if(i^u.f){
			int x=u.x+wx[i]*g[u.x][u.y],y=u.y+wy[i]*g[u.x][u.y];
			if(x>0&&y>0&&x<=m&&y<=n&&d[x][y][i]>u.w+1)
				pq.push({x,y,i,d[x][y][i]=u.w+1});
		}
	}
	return -1;
}
signed main(){
	ios::sync_with_stdio(0);cin.tie(0);
	cin>>n>>m;
	for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)cin>>g[i][j];
	int r=dij();
	r>=0?cout<<r:cout<<"NEVER";
	return 0;
}
