#include<cstdio>
#include<queue>
using namespace std;
struct sta
{
    int h,l,bs;
};
queue<sta> dl;
int n,m,fx=-1;
int ml[120][120],zg[120][120][8];
int main()
{
    int hh[8]={0,1,1,1,0,-1,-1,-1};
    int ll[8]={1,1,0,-1,-1,-1,0,1};
    scanf("%d %d",&n,&m);
    for(int i=1;i<=m;i++)
    for(int j=1;j<=n;j++)
    scanf("%d",&ml[i][j]);
    sta s;
    s.h=1;s.l=1;s.bs=0;
    dl.push(s);
    while(!dl.empty())
    {
        s=dl.front();
        dl.pop();
        if(s.h==m&&s.l==n)
        {
            printf("%d",s.bs);
            return 0;
        }
        for(int i=0;i<8;i++)
        {
            if(i==fx)continue;
            sta e;
            e.h=s.h+hh[i]*ml[s.h][s.l];
            e.l=s.l+ll[i]*ml[s.h][s.l];
            e.bs=s.bs+1;
            if(e.h>m)e.h=m;
            if(e.l>n)e.l=n;
            if(e.h<1||e.l<1)continue;
            if(zg[e.h][e.l][i]==0)
            {
                zg[e.h][e.l][i]=1;
                fx=i;
                dl.push(e);
            }
        }
    }
    printf("NEVER");
    return 0;
}
