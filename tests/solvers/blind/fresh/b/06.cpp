#include<iostream>
using namespace std;
int n,m,ans=99999999;
int s[110][110];
bool f[110][110][9];
int u[9]={0,1,1,0,1,-1,0,-1,-1};
int v[9]={0,1,0,1,-1,1,-1,0,-1};
void dfs(int x,int y,int k,int sum)
{
    if(sum>=ans) return;
    if(x==m&&y==n)
    {
        ans=sum;
        return;
    }
    for(int i=1;i<=8;i++)
    {
        int nx=x+u[i]*s[x][y],ny=y+v[i]*s[x][y];
        if(i!=k&&nx>=1&&nx<=m&&ny>=1&&ny<=n&&!f[nx][ny][i])
        {
            f[nx][ny][i]=true;
            dfs(nx,ny,i,sum+1);
            f[nx][ny][i]=false;//回溯
        }
    }
}
int main()
{
    cin>>n>>m;
    for(int i=1;i<=m;i++)
        for(int j=1;j<=n;j++) cin>>s[i][j];
    dfs(1,1,0,0);
    if(ans==99999999) cout<<"NEVER";
    else cout<<ans;
    return 0;
}
