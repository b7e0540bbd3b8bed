#include <cstdio>
#include <set>
#include <algorithm>
#define For(i,l,r) for(int i=l;i<=r;i++)
using namespace std;
const int oo=10000;
const int mx[8]={1,1,1,-1,-1,-1,0,0},my[8]={-1,0,1,-1,0,1,-1,1};
int n,m,w[103][103],dis[103][103][9];
set<pair<int,int> > S;
int main(){
  scanf("%d %d",&m,&n);
  For(i,1,n)For(j,1,m){
    scanf("%d",&w[i][j]);
    For(k,0,8)dis[i][j][k]=oo;
  }
  dis[1][1][8]=0;
  S.insert(make_pair(0,10018));
  while(!S.empty()){
    int c=S.begin()->first,code=S.begin()->second;
    S.erase(S.begin());
    int x=code/10000,y=code/10%1000,p=code%10;
    For(k,0,7){
      int a=x+mx[k]*w[x][y],b=y+my[k]*w[x][y];
      if(k==p||a<1||b<1||a>n||b>m||dis[a][b][k]<=c+1)continue;
      dis[a][b][k]=c+1;
      S.insert(make_pair(c+1,a*10000+b*10+k));
    }
  }
  int ans=oo;
  For(k,0,8)ans=min(ans,dis[n][m][k]);
  if(ans<oo)printf("%d\n",ans);
  else printf("NEVER\n");
  return 0;
}
