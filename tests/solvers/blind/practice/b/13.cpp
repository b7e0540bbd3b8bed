#include<iostream>
#include<queue>
using namespace std;
struct dian
{
    int hang,lie,fx;
}s,t;
int ditu[120][120],bu[120][120][10];
int h[]={0,0,1,0,-1};
int l[]={0,1,0,-1,0};
queue<dian>dl;
int main()
{
    int n,m;
    cin>>n>>m;
    for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)cin>>ditu[i][j];
    s.hang=1;s.lie=1;s.fx=0;
    bu[1][1][0]=1;
    dl.push(s);
    while(dl.size()>0)
    {
        s=dl.front();dl.pop();
        if(s.hang==m&&s.lie==n)
        {
            cout<<bu[m][n][s.fx];
            return 0;
        }
        for(int i=1;i<=4;i++)
        {
            if(i==s.fx)continue;
            for(int k=1;k<=ditu[s.hang][s.lie];k++)
            {
                t.hang=s.hang+h[i]*k;
                t.lie=s.lie+l[i]*k;
                t.fx=i;
                if(t.hang<1||t.hang>m||t.lie<1||t.lie>n)break;
                if(bu[t.hang][t.lie][i]!=0)continue;
                bu[t.hang][t.lie][i]=bu[s.hang][s.lie][s.fx]+1;
                dl.push(t);
            }
        }
    }
    cout<<"NEVER";
    return 0;
}
