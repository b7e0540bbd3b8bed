// It skips a cell as a dead end when its value reaches the shorter side, though it can still jump along the longer one.
#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;
struct node{int x,y,d,s;};
int n,m,mp[110][110];
bool vis[110][110][8];
int fx[8]={1,1,1,0,0,-1,-1,-1},fy[8]={1,0,-1,1,-1,1,0,-1};
queue<node> q;
int bfs(){
    q.push({1,1,8,0});
    while(q.size()){
        node u=q.front();q.pop();
        if(u.x==m&&u.y==n)return u.s;
        int k=mp[u.x][u.y];
        if(k>=min(n,m))continue;
        for(int i=0;i<8;i++){
            int tx=u.x+fx[i]*k,ty=u.y+fy[i]*k;
            if(i==u.d||tx<1||ty<1||tx>m||ty>n||vis[tx][ty][i])continue;
            vis[tx][ty][i]=1;
            q.push({tx,ty,i,u.s+1});
        }
    }
    return -1;
}
int main(){
    cin>>n>>m;
    for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)cin>>mp[i][j];
    int r=bfs();
    if(r<0)cout<<"NEVER\n";else cout<<r<<"\n";
}
