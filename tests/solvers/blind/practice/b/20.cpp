#include<cstdio>
#include<cstring>
#include<queue>
#define For(i,l,r) for(int i=l;i<=r;i++)
using namespace std;
const int V=80005,E=64005;
const int p[]={1,1,1,0,0,-1,-1,-1},q[]={1,0,-1,1,-1,1,0,-1};
int n,m,tot,head[V],dis[V];
struct Edge{int to,nxt;}e[E];
bool inq[V];
int id(int x,int y,int k){return ((x-1)*n+y-1)*8+k;}
void add(int u,int v){e[++tot].to=v;e[tot].nxt=head[u];head[u]=tot;}
void spfa(){
    queue<int>Q;
    memset(dis,0x3f,sizeof(dis));
    For(k,0,7)dis[k]=0,inq[k]=1,Q.push(k);
    while(!Q.empty()){
        int u=Q.front();Q.pop();inq[u]=0;
        for(int i=head[u];i;i=e[i].nxt){
            int v=e[i].to;
            if(dis[v]>dis[u]+1){
                dis[v]=dis[u]+1;
                if(!inq[v])inq[v]=1,Q.push(v);
            }
        }
    }
}
int main(){
    scanf("%d%d",&n,&m);
    For(i,1,m)For(j,1,n){
        int w;scanf("%d",&w);
        For(k,0,7){
            int x=i+p[k]*w,y=j+q[k]*w;
            if(x<1||x>m||y<1||y>n)continue;
            For(l,0,7)if(l!=k)add(id(i,j,l),id(x,y,k));
        }
    }
    spfa();
    int ans=1e9;
    For(k,0,7)if(dis[id(m,n,k)]<ans)ans=dis[id(m,n,k)];
    if(ans==1e9)puts("NEVER");else printf("%d\n",ans);
    return 0;
}
