#include<iostream>
#include<queue>
using namespace std;
struct dian
{
    int x,y,fang,bu;
}now,tmp;
queue<dian> dl;
int lie,hang,s[150][150],zou[150][150][10];
int xx[8]={1,0,-1,0,1,1,-1,-1};
int yy[8]={0,1,0,-1,1,-1,1,-1};
int main()
{
    cin>>lie>>hang;
    for(int i=1;i<=hang;i++)
        for(int j=1;j<=lie;j++)
            cin>>s[i][j];
    now.x=1;now.y=1;now.fang=-1;now.bu=0;
    dl.push(now);
    while(!dl.empty())
    {
        now=dl.front();
        dl.pop();
        if(now.x==hang&&now.y==lie)
        {
            cout<<now.bu<<endl;
            return 0;
        }
        for(int i=0;i<8;i++)
        {
            int nx=now.x+xx[i]*s[now.x][now.y];
            if(nx<1||nx>hang) continue;
            int ny=now.y+yy[i]*s[nx][now.y];
            if(ny<1||ny>lie) continue;
            if(now.fang==i||zou[nx][ny][i]==1) continue;
            zou[nx][ny][i]=1;
            tmp.x=nx;tmp.y=ny;tmp.fang=i;tmp.bu=now.bu+1;
            dl.push(tmp);
        }
    }
    cout<<"NEVER"<<endl;
    return 0;
}
