#include<iostream>
#include<cstdio>
using namespace std;
int n,m,mp[110][110];
int qx[90000],qy[90000],qd[90000],qs[90000];
int book[110][110][10];
int nxt[9][2]={{0,0},{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};
int main()
{
    scanf("%d%d",&n,&m);
    for(int i=1;i<=n;i++)
    {
        for(int j=1;j<=m;j++)
        {
            scanf("%d",&mp[i][j]);
        }
    }
    int head=1,tail=1;
    qx[1]=1;qy[1]=1;qd[1]=0;qs[1]=0;
    tail++;
    while(head<tail)
    {
        int k=mp[qx[head]][qy[head]];
        for(int i=1;i<=8;i++)
        {
            int tx=qx[head]+nxt[i][0]*k;
            int ty=qy[head]+nxt[i][1]*k;
            if(tx>=1&&tx<=n&&ty>=1&&ty<=m&&i!=qd[head]&&book[tx][ty][i]==0)
            {
                book[tx][ty][i]=1;
                qx[tail]=tx;
                qy[tail]=ty;
                qd[tail]=i;
                qs[tail]=qs[head]+1;
                if(tx==n&&ty==m)
                {
                    printf("%d",qs[tail]);
                    return 0;
                }
                tail++;
            }
        }
        head++;
    }
    printf("NEVER");
    return 0;
}
