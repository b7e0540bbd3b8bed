#include<iostream>
#include<cstdio>
using namespace std;
const int fx[9]={0,1,1,1,0,0,-1,-1,-1},fy[9]={0,-1,0,1,-1,1,-1,0,1};
int n,m,g[110][110],t,w;
int qx[90000],qy[90000],qf[90000],bs[90000];
bool used[110][110][9];
void bfs()
{
	t=w=1;
	qx[1]=qy[1]=1;
	for(;t<=w;t++)
		for(int f=1;f<=8;f++)
		{
			int k=g[qx[t]][qy[t]];
			int xx=qx[t]+k*fx[f],yy=qy[t]+k*fy[f];
			if(xx>=1&&xx<=n&&yy>=1&&yy<=m&&f!=qf[t]&&!used[xx][yy][f])
			{
				if(xx==n&&yy==m)
				{
					printf("%d\n",bs[t]+1);
					return;
				}
				used[xx][yy][f]=1;
				w++;
				qx[w]=xx;qy[w]=yy;qf[w]=f;bs[w]=bs[t]+1;
			}
		}
	puts("NEVER");
}
int main()
{
	scanf("%d%d",&m,&n);
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			scanf("%d",&g[i][j]);
	if(n==1&&m==1){puts("0");return 0;}
	bfs();
	return 0;
}
