#include<bits/stdc++.h>
using namespace std;
int n,m,ans=1e9;
int a[110][110];
bool used[110][110][9];
int xx[9]={0,1,1,0,-1,-1,-1,0,1};
int yy[9]={0,1,0,1,1,0,-1,-1,-1};
void dfs(int x,int y,int f,int s){
    if(s>=ans) return;//剪枝
    if(x==m&&y==n){
        ans=s;
        return;
    }
    for(int i=1;i<=8;i++){
        int nx=x+xx[i]*a[x][y],ny=y+yy[i]*a[x][y];
        if(i!=f&&nx>0&&ny>0&&nx<=m&&ny<=n&&!used[nx][ny][i]){
            used[nx][ny][i]=1;
            dfs(nx,ny,i,s+1);
            used[nx][ny][i]=0;
        }
    }
}
int main(){
    cin>>n>>m;
    for(int i=1;i<=m;i++){
        for(int j=1;j<=n;j++){
            cin>>a[i][j];
        }
    }
    dfs(1,1,0,0);
    if(ans==1e9) cout<<"NEVER";
    else cout<<ans;
    return 0;
}
