#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int inf=0x3f3f3f3f;
const int X[]={-1,0,1,0,-1,-1,1,1};
const int Y[]={0,1,0,-1,-1,1,-1,1};
int N,M,room[103][103],jy[103][103][9];
inline int read(){
	int x=0;char c=getchar();
	while(c<'0'||c>'9')c=getchar();
	while(c>='0'&&c<='9')x=x*10+c-'0',c=getchar();
	return x;
}
//记忆化搜索
int solve(int x,int y,int pre){
	if(x==M&&y==N)return 0;
	if(jy[x][y][pre]!=-1)return jy[x][y][pre];
	jy[x][y][pre]=inf;
	int res=inf;
	for(int i=0;i<8;++i){
		if(i==pre)continue;
		int p=x+X[i]*room[x][y],q=y+Y[i]*room[x][y];
		if(p>0&&p<=M&&q>0&&q<=N)
			res=min(res,solve(p,q,i)+1);
	}
	return jy[x][y][pre]=res;
}
int main(){
	N=read();M=read();
	for(int i=1;i<=M;++i)
		for(int j=1;j<=N;++j)
			room[i][j]=read();
	memset(jy,-1,sizeof jy);
	int r=solve(1,1,8);
	if(r>=inf)puts("NEVER");
	else printf("%d\n",r);
	return 0;
}
