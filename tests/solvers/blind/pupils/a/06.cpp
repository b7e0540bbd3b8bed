#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
int n,m;
int g[101][101],dis[101][101],from[101][101];
int fx[9]={0,1,-1,0,0,1,1,-1,-1};
int fy[9]={0,0,0,1,-1,1,-1,1,-1};
void bfs()
{
	queue<int> qx,qy;
	memset(dis,-1,sizeof(dis));
	dis[1][1]=0;
	qx.push(1);qy.push(1);
	while(qx.size())
	{
		int x=qx.front(),y=qy.front();
		qx.pop();qy.pop();
		for(int i=1;i<=8;i++)
		{
			int xx=x+fx[i]*g[x][y],yy=y+fy[i]*g[x][y];
			if(xx>0&&xx<=n&&yy>0&&yy<=m)
			{
				if(dis[xx][yy]==-1&&from[x][y]!=i)
				{
					dis[xx][yy]=dis[x][y]+1;
					from[xx][yy]=i;
					qx.push(xx);qy.push(yy);
				}
			}
		}
	}
}
int main()
{
	scanf("%d%d",&n,&m);
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			scanf("%d",&g[i][j]);
	bfs();
	if(dis[n][m]<0) printf("NEVER\n");
	else printf("%d\n",dis[n][m]);
	return 0;
}
