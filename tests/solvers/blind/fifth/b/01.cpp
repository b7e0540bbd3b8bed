#include<bits/stdc++.h>
using namespace std;
int n,m,a[105][105];
bool vis[105][105];
int dx[8]={-1,-1,0,1,1,1,0,-1};
int dy[8]={0,1,1,1,0,-1,-1,-1};
struct node{
	int x,y,step,dir;
};
queue<node> q;
int main(){
	cin>>n>>m;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			cin>>a[i][j];
	q.push((node){1,1,0,-1});
	vis[1][1]=1;
	while(!q.empty()){
		node t=q.front();
		q.pop();
		if(t.x==n&&t.y==m){
			cout<<t.step<<endl;
			return 0;
		}
		for(int i=0;i<8;i++){
			if(i==t.dir) continue;
			int xx=t.x+dx[i]*a[t.x][t.y];
			int yy=t.y+dy[i]*a[t.x][t.y];
			if(xx<1||xx>n||yy<1||yy>m) continue;
			if(vis[xx][yy]) continue;
			vis[xx][yy]=1;
			q.push((node){xx,yy,t.step+1,i});
		}
	}
	cout<<"NEVER"<<endl;
	return 0;
}
