#include<iostream>
#include<cstdio>
using namespace std;
const int MAXN=105;
struct node{
	int x,y,dir,step;
}q[MAXN*MAXN];
int n,m,head,tail;
int mp[MAXN][MAXN];
bool vis[MAXN][MAXN][8];
int dx[8]={-1,-1,-1,0,0,1,1,1};
int dy[8]={-1,0,1,-1,1,-1,0,1};
int main()
{
	//freopen("city.in","r",stdin);
	//freopen("city.out","w",stdout);
	scanf("%d%d",&n,&m);
	for(int i=1;i<=m;i++)
		for(int j=1;j<=n;j++)
			scanf("%d",&mp[i][j]);
	head=1,tail=1;
	q[1].x=1;q[1].y=1;q[1].dir=-1;q[1].step=0;
	while(head<=tail)
	{
		node u=q[head];
		head++;
		if(u.x==m&&u.y==n)
		{
			printf("%d\n",u.step);
			return 0;
		}
		for(int i=0;i<8;i++)
		{
			if(i==u.dir) continue;
			int tx=u.x+dx[i]*mp[u.x][u.y];
			int ty=u.y+dy[i]*mp[u.x][u.y];
			if(tx<1||tx>m||ty<1||ty>n) continue;
			if(vis[tx][ty][i]) continue;
			vis[tx][ty][i]=true;
			tail++;
			q[tail].x=tx;q[tail].y=ty;
			q[tail].dir=i;q[tail].step=u.step+1;
		}
	}
	printf("NEVER\n");
	return 0;
}
