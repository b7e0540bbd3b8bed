#include <cstdio>
#include <vector>
#include <queue>
using namespace std;
typedef pair<int,int> pii;
int n,m;
int room[10010];
vector<int> dist(10010*9,1<<30);
priority_queue<pii,vector<pii>,greater<pii> > pq;

int id(int r,int c,int d){ return (r*n+c)*9+d; }

int main(){
  scanf("%d%d",&n,&m);
  for(int i=0;i<n*m;++i) scanf("%d",room+i);
  dist[id(0,0,4)]=0;
  pq.push(make_pair(0,id(0,0,4)));
  while(pq.size()){
    int cost=pq.top().first,u=pq.top().second;
    pq.pop();
    if(cost>dist[u]) continue;
    int cell=u/9,from=u%9;
    if(cell==n*m-1){
      printf("%d\n",cost);
      return 0;
    }
    int len=room[cell];
    for(int d=0;d<9;++d){
      if(d==4||d==from) continue;
      int r=cell/n+(d/3-1)*len;
      int c=cell%n+(d%3-1)*len;
      if(r<0||r>=m||c<0||c>=n) continue;
      int v=id(r,c,d);
      if(cost+len<dist[v]){
        dist[v]=cost+len;
        pq.push(make_pair(dist[v],v));
      }
    }
  }
  puts("NEVER");
  return 0;
}
