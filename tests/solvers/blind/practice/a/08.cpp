#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define pb push_back
using namespace std;
const int V=80010,INF=0x3f3f3f3f;
const int X[]={0,1,1,1,0,-1,-1,-1},Y[]={1,1,0,-1,-1,-1,0,1};
int n,m,dis[V];
bool inq[V];
vector<pair<int,int> > G[V];
inline int id(int x,int y,int d){return ((x-1)*n+y-1)*8+d;}
void spfa(){
    memset(dis,0x3f,sizeof(dis));
    queue<int> Q;
    int s=id(1,1,0);
    dis[s]=0;inq[s]=1;Q.push(s);
    while(Q.size()){
        int u=Q.front();Q.pop();inq[u]=0;
        for(auto e:G[u]){
            int v=e.first;
            if(dis[v]>dis[u]+e.second){
                dis[v]=dis[u]+e.second;
                if(!inq[v])inq[v]=1,Q.push(v);
            }
        }
    }
}
int main(){
    scanf("%d%d",&n,&m);
    rep(i,1,m)rep(j,1,n){
        int w;scanf("%d",&w);
        rep(k,0,7){
            int x=i+X[k]*w,y=j+Y[k]*w;
            if(x<1||y<1||x>m||y>n)continue;
            rep(d,0,7)if(d!=k)G[id(i,j,d)].pb({id(x,y,k),w});
        }
    }
    spfa();
    int ans=INF;
    rep(d,0,7)ans=min(ans,dis[id(m,n,d)]);
    if(ans==INF)puts("NEVER");
    else printf("%d\n",ans);
}
