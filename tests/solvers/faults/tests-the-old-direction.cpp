#include <bits/stdc++.h>
using namespace std;
int n,m,a[105][105];
bool vis[105][105][9];
int dx[8]={-1,-1,0,1,1,1,0,-1};
int dy[8]={0,1,1,1,0,-1,-1,-1};
struct P{int x,y,d,s;};
int main(){
    cin>>m>>n;
    for(int i=1;i<=n;i++)
        for(int j=1;j<=m;j++) cin>>a[i][j];
    queue<P> q;
    q.push({1,1,8,0});
    while(!q.empty()){
        P u=q.front();q.pop();
        if(u.x==n&&u.y==m){cout<<u.s<<endl;return 0;}
        for(int i=0;i<8;i++){
            if(i==u.d) continue;
            int x=u.x+dx[i]*a[u.x][u.y];
            int y=u.y+dy[i]*a[u.x][u.y];
            if(x<1||x>n||y<1||y>m) continue;
            if(vis[x][y][u.d]) continue;
            vis[x][y][i]=true;
            q.push({x,y,i,u.s+1});
        }
    }
    cout<<"NEVER"<<endl;
}
