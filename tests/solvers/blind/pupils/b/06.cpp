#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int INF=0x3f3f3f3f;
int n,m;
int g[101][101],f[101][101][3];
int main()
{
	scanf("%d%d",&n,&m);
	for(int i=1;i<=n;++i)
		for(int j=1;j<=m;++j)
			scanf("%d",&g[i][j]);
	memset(f,0x3f,sizeof f);
	f[1][1][0]=f[1][1][1]=f[1][1][2]=0;
	for(int i=1;i<=n;++i)
	{
		for(int j=1;j<=m;++j)
		{
			int t=g[i][j];
			if(j+t<=m)
				f[i][j+t][0]=min(f[i][j+t][0],min(f[i][j][1],f[i][j][2])+1);
			if(i+t<=n)
				f[i+t][j][1]=min(f[i+t][j][1],min(f[i][j][0],f[i][j][2])+1);
			if(i+t<=n&&j+t<=m)
				f[i+t][j+t][2]=min(f[i+t][j+t][2],min(f[i][j][0],f[i][j][1])+1);
		}
	}
	int ans=min(f[n][m][0],min(f[n][m][1],f[n][m][2]));
	if(ans>=INF) puts("NEVER");
	else printf("%d\n",ans);
	return 0;
}
