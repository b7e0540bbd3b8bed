#include<cstdio>
#include<cstring>
const int mx[]={0,0,1,-1,1,1,-1,-1};
const int my[]={1,-1,0,0,1,-1,1,-1};
int n,m,mp[110][110],f[110][110][9];
int qx[90000],qy[90000],qd[90000],head,tail;
bool ok(int x,int y)
{
	return x>=1&&y>=1&&x<=m&&y<=m;
}
int main()
{
	scanf("%d%d",&n,&m);
	for(int i=1;i<=m;i++)
		for(int j=1;j<=n;j++)
			scanf("%d",&mp[i][j]);
	memset(f,-1,sizeof(f));
	f[1][1][8]=0;
	qx[0]=1;qy[0]=1;qd[0]=8;tail=1;
	while(head<tail)
	{
		int x=qx[head],y=qy[head],d=qd[head];
		head++;
		if(x==m&&y==n)
		{
			printf("%d\n",f[x][y][d]);
			return 0;
		}
		for(int k=0;k<8;k++)
		{
			int tx=x+mx[k]*mp[x][y],ty=y+my[k]*mp[x][y];
			if(k!=d&&ok(tx,ty)&&f[tx][ty][k]==-1)
			{
				f[tx][ty][k]=f[x][y][d]+1;
				qx[tail]=tx;qy[tail]=ty;qd[tail]=k;
				tail++;
			}
		}
	}
	puts("NEVER");
	return 0;
}
