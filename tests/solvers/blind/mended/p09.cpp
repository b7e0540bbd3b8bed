#include <cstdio>
#include <cstring>
#include <algorithm>
#include <queue>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;
const int INF=0x3f3f3f3f;
const int X[]={0,1,1,1,0,-1,-1,-1},Y[]={1,1,0,-1,-1,-1,0,1};
int N,M,v[102][102];
int dp[102][102][9]; // row, column, last direction
struct S{int i,j,p;};
int main(){
  scanf("%d %d",&N,&M);
  rep(i,1,M) rep(j,1,N) scanf("%d",&v[i][j]);
  memset(dp,0x3f,sizeof dp);
  dp[1][1][8]=0;
  queue<S> q;
  q.push(S{1,1,8});
  while(!q.empty()){
      int i=q.front().i,j=q.front().j,p=q.front().p;
      q.pop();
      rep(d,0,7){
        int r=i+X[d]*v[i][j],c=j+Y[d]*v[i][j];
        if(d==p||r<1||r>M||c<1||c>N) continue;
        if(dp[r][c][d]!=INF) continue;
        dp[r][c][d]=dp[i][j][p]+1;
        q.push(S{r,c,d});
      }
  }
  int res=INF;
  rep(p,0,8) res=min(res,dp[M][N][p]);
  if(res==INF) puts("NEVER");
  else printf("%d\n",res);
}
