#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=a;i<=b;i++)
using namespace std;
int n,m,v[105][105];
bool book[105][105][9];
const int ux[]={0,0,1,-1,1,1,-1,-1},uy[]={1,-1,0,0,1,-1,1,-1};
struct P{
	int x,y,las,t;
	bool operator<(const P &o)const{
		return (m-x)+(n-y)>(m-o.x)+(n-o.y);
	}
};
priority_queue<P> pq;
int main(){
	ios::sync_with_stdio(false);
	cin>>n>>m;
	rep(i,1,m)rep(j,1,n)cin>>v[i][j];
	pq.push(P{1,1,8,0});
	while(pq.size()){
		P c=pq.top();pq.pop();
		if(book[c.x][c.y][c.las])continue;
		book[c.x][c.y][c.las]=1;
		if(c.x==m&&c.y==n){
			cout<<c.t<<'\n';
			return 0;
		}
		int k=v[c.x][c.y];
		rep(i,0,7){
			int X=c.x+k*ux[i],Y=c.y+k*uy[i];
			if(i==c.las||X<1||Y<1||X>m||Y>n)continue;
			pq.push(P{X,Y,i,c.t+1});
		}
	}
	cout<<"NEVER\n";
	return 0;
}
