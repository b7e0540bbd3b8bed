#include<iostream>
#include<queue>
using namespace std;
int xx[8]={0,0,1,-1,1,1,-1,-1};
int yy[8]={1,-1,0,0,1,-1,1,1};
int n,m,s[105][105],f[105][105][9];
struct dian
{
    int x,y,z;
}t,p;
queue<dian>q;
int main()
{
    cin>>m>>n;
    for(int i=1;i<=n;i++)for(int j=1;j<=m;j++)cin>>s[i][j];
    t.x=1;t.y=1;t.z=8;
    f[1][1][8]=1;
    q.push(t);
    while(!q.empty())
    {
        t=q.front();q.pop();
        if(t.x==n&&t.y==m){cout<<f[n][m][t.z]-1;return 0;}
        for(int i=0;i<8;i++)
        {
            p.x=t.x+xx[i]*s[t.x][t.y];
            p.y=t.y+yy[i]*s[t.x][t.y];
            p.z=i;
            if(p.x>=1&&p.x<=n&&p.y>=1&&p.y<=m&&i!=t.z&&!f[p.x][p.y][i])
            {
                f[p.x][p.y][i]=f[t.x][t.y][t.z]+1;
                q.push(p);
            }
        }
    }
    cout<<"NEVER";
    return 0;
}
