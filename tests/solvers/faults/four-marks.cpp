#include <cstdio>
#include <queue>
using namespace std;
int n,m,a[105][105];
bool vis[105][105][4];
int dx[8]={-1,-1,0,1,1,1,0,-1};
int dy[8]={0,1,1,1,0,-1,-1,-1};
struct S{int x,y,d,s;};
int main(){
    scanf("%d%d",&n,&m);
    for(int i=1;i<=m;i++)
        for(int j=1;j<=n;j++) scanf("%d",&a[i][j]);
    queue<S> q;
    q.push({1,1,8,0});
    while(!q.empty()){
        S u=q.front();q.pop();
        if(u.x==m&&u.y==n){printf("%d\n",u.s);return 0;}
        for(int i=0;i<8;i++){
            if(i==u.d) continue;
            int x=u.x+dx[i]*a[u.x][u.y];
            int y=u.y+dy[i]*a[u.x][u.y];
            if(x<1||x>m||y<1||y>n) continue;
            if(vis[x][y][i]) continue;
            vis[x][y][i]=true;
            q.push({x,y,i,u.s+1});
        }
    }
    puts("NEVER");
}
