#include<bits/stdc++.h>
using namespace std;
int n,m,ans=1e9;
int s[101][101];
int f[101][101][9];
int xx[9]={0,1,1,0,1,-1,0,-1,-1},yy[9]={0,1,0,1,-1,1,-1,0,-1};
void dfs(int x,int y,int la,int cnt)
{
	if(cnt>=ans)return;//剪枝
	if(x==m&&y==n)
	{
		ans=cnt;
		return;
	}
	for(int i=1;i<=8;i++)
	{
		int a=x+xx[i]*s[x][y],b=y+yy[i]*s[x][y];
		if(i==la||a<1||b<1||a>m||b>n)continue;
		if(f[a][b][i]==0)
		{
			f[a][b][i]=1;
			dfs(a,b,i,cnt+1);
			f[a][b][i]=0;//回溯
		}
	}
}
int main()
{
	cin>>n>>m;
	for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)cin>>s[i][j];
	dfs(1,1,0,0);
	if(ans==1e9)cout<<"NEVER";
	else cout<<ans;
	return 0;
}
