#include<iostream>
using namespace std;
int n,m,ans=99999999;
int s[101][101];
bool book[101][101][9];
int nxt[8][2]={{1,1},{0,1},{1,0},{1,-1},{-1,1},{0,-1},{-1,0},{-1,-1}};
void dfs(int x,int y,int last,int step)
{
    if(step>=ans) return;
    if(x==m&&y==n)
    {
        ans=step;
        return;
    }
    for(int k=0;k<8;k++)
    {
        if(k==last) continue;
        int tx=x+nxt[k][0]*s[x][y];
        int ty=y+nxt[k][1]*s[x][y];
        if(tx<1||ty<1||tx>m||ty>n) continue;
        if(book[tx][ty][k]==0)
        {
            book[tx][ty][k]=1;
            dfs(tx,ty,k,step+1);
            book[tx][ty][k]=0;
        }
    }
}
int main()
{
    cin>>n>>m;
    for(int i=1;i<=m;i++)
        for(int j=1;j<=n;j++)
            cin>>s[i][j];
    dfs(1,1,8,0);
    if(ans==99999999) cout<<"NEVER";
    else cout<<ans;
    return 0;
}
