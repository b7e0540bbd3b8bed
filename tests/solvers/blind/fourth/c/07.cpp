#include<iostream>
#include<queue>
using namespace std;
int n,m;
int ditu[102][102];
int book[102][102][10];
int fx[9]={0,-1,-1,-1,0,0,1,1,1},fy[9]={0,-1,0,1,-1,1,-1,0,1};
int shang;//上一次的方向
struct dian
{
    int h,l,bu;
}now,nxt;
void bfs()
{
    queue<dian> q;
    now.h=1;now.l=1;now.bu=0;
    q.push(now);
    while(q.size())
    {
        now=q.front();q.pop();
        if(now.h==m&&now.l==n)
        {
            cout<<now.bu;
            return;
        }
        for(int i=1;i<=8;i++)
        {
            if(i==shang)continue;
            for(int k=1;k<=ditu[now.h][now.l];k++)
            {
                nxt.h=now.h+fx[i]*k;
                nxt.l=now.l+fy[i]*k;
                nxt.bu=now.bu+1;
                if(nxt.h<1||nxt.h>m||nxt.l<1||nxt.l>n)break;
                if(book[nxt.h][nxt.l][i]==0)
                {
                    book[nxt.h][nxt.l][i]=1;
                    shang=i;
                    q.push(nxt);
                }
            }
        }
    }
    cout<<"NEVER";
}
int main()
{
    cin>>n>>m;
    for(int i=1;i<=m;i++)
    {
        for(int j=1;j<=n;j++)
        {
            cin>>ditu[i][j];
        }
    }
    bfs();
    return 0;
}
