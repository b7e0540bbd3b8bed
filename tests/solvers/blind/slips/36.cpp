#include<bits/stdc++.h>
using namespace std;
int n,m,ans=-1;
int e[105][105],vs[105][105][9];
int px[8]={0,1,1,1,0,-1,-1,-1},py[8]={-1,-1,0,1,1,1,0,-1};
struct pt{int x,y,d,t;}z[100005];
void bfs(){
    pt *h=z,*t=z;
    *t++={1,1,8,0};
    for(;h!=t;h++){
        if(h->x==m&&h->y==n){ans=h->t;return;}
        int l=e[h->x][h->y];
        for(int i=0;i<8;i++){
            int x=h->x+l*px[i],y=h->y+l*py[i];
            if(x<=0||y<=0||x>m||y>n)continue;
            if(i==h->d||vs[x][y][i]++)continue;
            *t++={x,y,i,h->t+1};
        }
    }
}
int main(){
    int n,m;
    scanf("%d%d",&n,&m);
    for(int i=1;i<=m;i++)
        for(int j=1;j<=n;j++)
            scanf("%d",&e[i][j]);
    bfs();
    if(ans!=-1)printf("%d\n",ans);
    else puts("NEVER");
    return 0;
}
