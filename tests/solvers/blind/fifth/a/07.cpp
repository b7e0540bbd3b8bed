#include<iostream>
#include<cstring>
#include<algorithm>
using namespace std;
const int INF=0x3f3f3f3f;
int N,M;
int w[102][102];
int f[102][102][9]; //f[i][j][k]: 从方向k跳到(i,j)的最少步数
int u[8]={0,0,1,-1,1,1,-1,-1},v[8]={1,-1,0,0,1,-1,1,-1};
int main()
{
	cin>>N>>M;
	for(int i=1;i<=M;++i)
		for(int j=1;j<=N;++j)cin>>w[i][j];
	memset(f,0x3f,sizeof(f));
	f[1][1][8]=0;
	for(int i=1;i<=M;++i)
	{
		for(int j=1;j<=N;++j)
		{
			for(int k=0;k<8;++k)
			{
				int p=i+u[k]*w[i][j],q=j+v[k]*w[i][j];
				if(p<1||p>M||q<1||q>N)continue;
				for(int l=0;l<=8;++l)
					if(l!=k)f[p][q][k]=min(f[p][q][k],f[i][j][l]+1);
			}
		}
	}
	int res=INF;
	for(int k=0;k<=8;++k)res=min(res,f[M][N][k]);
	if(res==INF)cout<<"NEVER";
	else cout<<res;
	return 0;
}
