#include<iostream>
#include<cstring>
#include<algorithm>
using namespace std;
const int INF=0x3f3f3f3f;
int n,m,a[101][101],f[101][101][9];
int mv[8][2]={{0,1},{1,0},{1,1},{1,-1},{-1,1},{0,-1},{-1,0},{-1,-1}};
int main()
{
    cin>>n>>m;
    for(int i=1;i<=m;i++)
        for(int j=1;j<=n;j++)
            cin>>a[i][j];
    memset(f,0x3f,sizeof(f));
    f[1][1][8]=0;
    for(int i=1;i<=m;i++)
        for(int j=1;j<=n;j++)
            for(int k=0;k<8;k++)
            {
                int x=i+mv[k][0]*a[i][j],y=j+mv[k][1]*a[i][j];
                if(x<1||y<1||x>m||y>n) continue;
                for(int l=0;l<=8;l++)
                    if(l!=k) f[x][y][k]=min(f[x][y][k],f[i][j][l]+1);
            }
    int ans=INF;
    for(int k=0;k<=8;k++) ans=min(ans,f[m][n][k]);
    if(ans==INF) cout<<"NEVER";
    else cout<<ans;
    return 0;
}
