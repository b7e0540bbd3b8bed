#include <cstdio>
#include <cstring>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
const int fx[9]={0,0,0,1,-1,1,1,-1,-1};
const int fy[9]={0,1,-1,0,0,1,-1,1,1};
int W,H,mp[110][110],d[110][110][9];
int qx[90005],qy[90005],qd[90005],hd,tl;
inline int read()
{
	int s=0;char c=getchar();
	while(c<'0'||c>'9')c=getchar();
	while(c>='0'&&c<='9')s=s*10+c-'0',c=getchar();
	return s;
}
int main()
{
	W=read();H=read();
	rep(i,1,H)rep(j,1,W)mp[i][j]=read();
	memset(d,-1,sizeof d);
	qx[0]=qy[0]=1;d[1][1][0]=0;tl=1;
	for(;hd<tl;++hd)
	{
		int x=qx[hd],y=qy[hd],p=qd[hd];
		if(x==H&&y==W)return printf("%d\n",d[x][y][p]),0;
		rep(k,1,8)if(k!=p)
		{
			int u=x+fx[k]*mp[x][y],v=y+fy[k]*mp[x][y];
			if(u<1||v<1||u>H||v>W||~d[u][v][k])continue;
			d[u][v][k]=d[x][y][p]+1;
			qx[tl]=u;qy[tl]=v;qd[tl++]=k;
		}
	}
	puts("NEVER");
	return 0;
}
