#include <bits/stdc++.h>
#define mp make_pair
#define fi first
#define se second
using namespace std;
typedef pair<int,int> pii;
const int N=100005;
const int X[]={1,-1,0,0,1,1,-1,-1},Y[]={0,0,1,-1,1,-1,1,-1};
int n,m,a[10005],dis[N];
bool done[N];
priority_queue<pii,vector<pii>,greater<pii> > pq;
void dijkstra(){
  memset(dis,0x3f,sizeof dis);
  dis[8]=0; pq.push(mp(0,8));
  while(pq.size()){
    int u=pq.top().se; pq.pop();
    int c=u/9,r=u%9;
    if(done[c]) continue;
    done[c]=1;
    for(int k=0;k<8;k++){
      int x=c/n+X[k]*a[c],y=c%n+Y[k]*a[c];
      if(k==r||x<0||y<0||x>=m||y>=n) continue;
      int v=(x*n+y)*9+k;
      if(dis[v]>dis[u]+a[c]){
        dis[v]=dis[u]+a[c];
        pq.push(mp(dis[v],v));
      }
    }
  }
}
int main(){
  scanf("%d%d",&n,&m);
  for(int i=0;i<n*m;i++) scanf("%d",a+i);
  dijkstra();
  int res=*min_element(dis+(n*m-1)*9,dis+n*m*9);
  if(res>1e9) puts("NEVER");
  else printf("%d\n",res);
}
