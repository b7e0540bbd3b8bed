#include<cstdio>
#include<cstring>
#include<queue>
#include<algorithm>
using namespace std;
const int inf=0x3f3f3f3f;
int n,m,s[102][102],d[102][102][8];
bool inq[102][102][8];
int X[8]={0,0,1,-1,1,1,-1,-1},Y[8]={1,-1,0,0,1,-1,1,-1};
struct pt{int x,y,k;};
inline int read(){
    int r=0;char ch=getchar();
    while(ch<'0'||ch>'9')ch=getchar();
    while(ch>='0'&&ch<='9')r=r*10+ch-'0',ch=getchar();
    return r;
}
void spfa(){
    queue<pt> q;
    memset(d,0x3f,sizeof d);
    for(int i=0;i<8;i++){
        d[1][1][i]=0;
        inq[1][1][i]=1;
        q.push({1,1,i});
    }
    while(!q.empty()){
        pt p=q.front();q.pop();
        inq[p.x][p.y][p.k]=0;
        for(int i=0;i<8;i++){
            if(i==p.k)continue;
            int x=p.x+X[i]*s[p.x][p.y],y=p.y+Y[i]*s[p.x][p.y];
            if(x<1||y<1||x>m||y>n)continue;
            if(d[x][y][i]>d[p.x][p.y][p.k]+1){
                d[x][y][i]=d[p.x][p.y][p.k]+1;
                if(!inq[x][y][i]){
                    inq[x][y][i]=1;
                    q.push({x,y,i});
                }
            }
        }
    }
}
int main(){
    n=read(),m=read();
    for(int i=1;i<=m;i++)
        for(int j=1;j<=n;j++)s[i][j]=read();
    spfa();
    int res=inf;
    for(int i=1;i<8;i++)
        res=min(res,d[m][n][i]);
    if(res==inf)printf("NEVER");
    else printf("%d",res);
    return 0;
}
