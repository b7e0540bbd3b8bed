#include<bits/stdc++.h>
using namespace std;
int n,m,a[105][105];
bool vis[105][105];
int dx[8]={-1,-1,0,1,1,1,0,-1};
int dy[8]={0,1,1,1,0,-1,-1,-1};
struct node{
	int x,y,step,f;
};
queue<node> q;
int main(){
	cin>>n>>m;
	for(int i=1;i<=m;i++)
		for(int j=1;j<=n;j++)
			cin>>a[i][j];
	q.push({1,1,0,8});
	vis[1][1]=1;
	while(!q.empty()){
		node t=q.front();
		q.pop();
		if(t.x==m&&t.y==n){
			cout<<t.step<<endl;
			return 0;
		}
		for(int i=0;i<8;i++){
			if(i==t.f) continue;
			int xx=t.x+dx[i]*a[t.x][t.y];
			int yy=t.y+dy[i]*a[t.x][t.y];
			if(xx<1||xx>m||yy<1||yy>n) continue;
			if(vis[xx][yy]) continue;
			vis[xx][yy]=1;
			q.push({xx,yy,t.step+1,i});
		}
	}
	cout<<"NEVER"<<endl;
	return 0;
}
