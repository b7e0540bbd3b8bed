#include<cstdio>
#include<algorithm>
using namespace std;
int n,m,ans=1e9;
int g[102][102];
bool used[102][102][10];
int fx[]={0,1,1,1,0,-1,-1,-1},fy[]={1,1,0,-1,-1,-1,0,1};
void dfs(int x,int y,int pre,int s)
{
	if(x<1||y<1||x>m||y>n)return;
	if(s>=ans)return;
	if(x==m&&y==n)
	{
		ans=min(ans,s);
		return;
	}
	if(used[x][y][pre])return;
	used[x][y][pre]=true;
	int k=g[x][y];
	for(int i=0;i<8;i++)
		if(i!=pre)
			dfs(x+k*fx[i],y+k*fy[i],i,s+1);
}
int main()
{
	scanf("%d %d",&n,&m);
	for(int i=1;i<=m;i++)
		for(int j=1;j<=n;j++)
			scanf("%d",&g[i][j]);
	dfs(1,1,0,0);
	if(ans==1e9)puts("NEVER");
	else printf("%d",ans);
	return 0;
}
