#include<iostream>
#include<cstring>
#include<queue>
using namespace std;
int n,m,a[102][102],d[102][102][8];
bool inq[102][102][8];
int wx[]={1,1,0,-1,-1,-1,0,1},wy[]={0,1,1,1,0,-1,-1,-1};
struct zt{int x,y,f;};
void spfa()
{
	queue<zt> q;
	memset(d,0x3f,sizeof d);
	for(int k=0;k<8;k++) d[1][1][k]=0,inq[1][1][k]=1,q.push({1,1,k});
	while(!q.empty())
	{
		zt t=q.front();q.pop();
		inq[t.x][t.y][t.f]=0;
		for(int k=0;k<8;k++)
		{
			int x=t.x+wx[k]*a[t.x][t.y],y=t.y+wy[k]*a[t.x][t.y];
			if(k==t.f||x<1||y<1||x>m||y>n) continue;
			if(d[x][y][k]>d[t.x][t.y][t.f]+1)
			{
				d[x][y][k]=d[t.x][t.y][t.f]+1;
				if(!inq[x][y][k]) inq[x][y][k]=1,q.push({x,y,k});
			}
		}
	}
}
int main()
{
	cin>>n>>m;
	for(int i=1;i<=m;i++)
		for(int j=1;j<=n;j++) cin>>a[i][j];
	spfa();
	int ans=0x3f3f3f3f;
	for(int k=1;k<8;k++) ans=min(ans,d[m][n][k]);
	if(ans==0x3f3f3f3f) cout<<"NEVER";
	else cout<<ans;
	return 0;
}
