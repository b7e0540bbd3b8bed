#include<cstdio>
#include<cstring>
const int fx[9]={0,1,-1,0,0,1,1,-1,-1};
const int fy[9]={0,0,0,1,-1,1,-1,-1,-1};
int n,m,mp[110][110],f[110][110][9];
int qx[90000],qy[90000],qd[90000],head,tail;
int main()
{
	scanf("%d%d",&m,&n);
	for(int i=1;i<=n;++i)
		for(int j=1;j<=m;++j)
			scanf("%d",&mp[i][j]);
	memset(f,-1,sizeof f);
	f[1][1][0]=0;
	qx[++tail]=1;qy[tail]=1;qd[tail]=0;
	while(head<tail)
	{
		++head;
		int x=qx[head],y=qy[head],d=qd[head];
		if(x==n&&y==m)
		{
			printf("%d\n",f[x][y][d]);
			return 0;
		}
		for(int k=1;k<=8;++k)
		{
			int u=x+fx[k]*mp[x][y],v=y+fy[k]*mp[x][y];
			if(k!=d&&u>=1&&u<=n&&v>=1&&v<=m&&f[u][v][k]==-1)
			{
				f[u][v][k]=f[x][y][d]+1;
				qx[++tail]=u;qy[tail]=v;qd[tail]=k;
			}
		}
	}
	puts("NEVER");
	return 0;
}
