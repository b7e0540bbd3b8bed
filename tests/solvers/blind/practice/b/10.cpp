#include<cstdio>
#include<cstring>
const int inf=1000000;
int n,m,h[102][102];
int f[102][102][9];
bool v[102][102][9];
int wx[8]={0,1,1,1,0,-1,-1,-1},wy[8]={1,1,0,-1,-1,-1,0,1};
int dfs(int x,int y,int la)
{
	if(x==m&&y==n)return 0;
	if(v[x][y][la])return f[x][y][la];
	v[x][y][la]=1;
	f[x][y][la]=inf;
	int best=inf;
	for(int i=0;i<8;i++)
	{
		if(i==la)continue;
		int tx=x+wx[i]*h[x][y],ty=y+wy[i]*h[x][y];
		if(tx<1||tx>m||ty<1||ty>n)continue;
		int t=dfs(tx,ty,i)+1;
		if(t<best)best=t;
	}
	return f[x][y][la]=best;
}
int main()
{
	scanf("%d %d",&n,&m);
	for(int i=1;i<=m;i++)
		for(int j=1;j<=n;j++)
			scanf("%d",&h[i][j]);
	int ans=dfs(1,1,8);
	if(ans>=inf)printf("NEVER");
	else printf("%d",ans);
	return 0;
}
