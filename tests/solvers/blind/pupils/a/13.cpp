#include <bits/stdc++.h>
using namespace std;
const int N=110;
int n,m,val[N][N];
bool st[N][N][10];
int dx[]={1,1,1,0,0,-1,-1,-1},dy[]={1,0,-1,1,-1,1,0,-1};
struct Q{int x,y,d,w;}q[N*N*8];
bool check(int x,int y){
    if(x<1||x>m) return false;
    if(y<1||y>m) return false;
    return true;
}
int bfs(){
    int hh=0,tt=0;
    q[0]={1,1,9,0};
    while(hh<=tt){
        Q u=q[hh++];
        if(u.x==m&&u.y==n) return u.w;
        int k=val[u.x][u.y];
        for(int i=0;i<8;i++){
            int a=u.x+k*dx[i],b=u.y+k*dy[i];
            if(i==u.d||!check(a,b)||st[a][b][i]) continue;
            st[a][b][i]=1;
            q[++tt]={a,b,i,u.w+1};
        }
    }
    return -1;
}
int main(){
    ios::sync_with_stdio(false);
    cin>>n>>m;
    for(int i=1;i<=m;i++){
        for(int j=1;j<=n;j++) cin>>val[i][j];
    }
    int res=bfs();
    if(res==-1) puts("NEVER");
    else printf("%d\n",res);
    return 0;
}
