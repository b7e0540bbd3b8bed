#include<bits/stdc++.h>
using namespace std;
int n,m,g[105][105];
map<array<int,3>,int> st;
const int d[8][2]={{1,0},{-1,0},{0,1},{0,-1},{1,1},{-1,-1},{1,-1},{-1,1}};
bool ok(int x,int y){return x>0&&y>0&&x<=m&&y<=n;}
int bfs(){
	queue<array<int,3>> q;
	q.push({m,n,-1});
	st[{m,n,-1}]=0;
	while(!q.empty()){
		auto u=q.front();q.pop();
		int w=st[u];
		if(u[0]==1&&u[1]==1)return w;
		for(int i=0;i<8;i++){
			if(i==u[2])continue;
			int k=g[u[0]][u[1]];
			array<int,3> v={u[0]-d[i][0]*k,u[1]-d[i][1]*k,i};
			if(ok(v[0],v[1])&&!st.count(v))st[v]=w+1,q.push(v);
		}
	}
	return -1;
}
int main(){
	ios::sync_with_stdio(false);
	cin>>n>>m;
	for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)cin>>g[i][j];
	int r=bfs();
	if(r==-1)cout<<"NEVER\n";
	else cout<<r<<'\n';
	return 0;
}
