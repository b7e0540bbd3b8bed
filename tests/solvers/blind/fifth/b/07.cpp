#include<iostream>
#include<queue>
using namespace std;
struct P
{
    int h,l,f,s;
}u,v;
int N,M,g[120][120];
bool book[120][120][10];
int nh[]={0,0,1,0,-1};
int nl[]={0,1,0,-1,0};
int main()
{
    cin>>N>>M;
    for(int i=1;i<=M;i++)
    for(int j=1;j<=N;j++)
    cin>>g[i][j];
    queue<P>Q;
    u.h=1;u.l=1;u.f=0;
    u.s=1;
    Q.push(u);
    int ans=-1;
    while(Q.size())
    {
        u=Q.front();Q.pop();
        if(u.h==M&&u.l==N)
        {
            ans=u.s;
            break;
        }
        for(int k=1;k<=4;k++)
        {
            v.h=u.h+nh[k]*g[u.h][u.l];
            v.l=u.l+nl[k]*g[u.h][u.l];
            v.f=k;
            v.s=u.s+1;
            if(v.h>=1&&v.h<=M&&v.l>=1&&v.l<=N&&v.f!=u.f&&!book[v.h][v.l][k])
            {
                book[v.h][v.l][k]=true;
                Q.push(v);
            }
        }
    }
    cout<<ans;
    return 0;
}
