#include <bits/stdc++.h>
using namespace std;
struct node{
    int x,y,step,last;
};
int n,m,a[105][105];
bool vis[105][105];
int dx[8]={-1,-1,0,1,1,1,0,-1};
int dy[8]={0,1,1,1,0,-1,-1,-1};
int main(){
    cin>>n>>m;
    for(int i=1;i<=m;i++)
        for(int j=1;j<=n;j++)
            cin>>a[i][j];
    queue<node> q;
    q.push({1,1,0,-1});
    vis[1][1]=true;
    while(!q.empty()){
        node u=q.front();
        q.pop();
        if(u.x==m&&u.y==n){
            cout<<u.step<<endl;
            return 0;
        }
        for(int i=0;i<8;i++){
            if(i==u.last) continue;
            int x=u.x+dx[i]*a[u.x][u.y];
            int y=u.y+dy[i]*a[u.x][u.y];
            if(x<1||y<1||x>m||y>n) continue;
            if(vis[x][y]) continue;
            vis[x][y]=true;
            q.push({x,y,u.step+1,i});
        }
    }
    cout<<"NEVER"<<endl;
    return 0;
}
