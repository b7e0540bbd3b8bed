#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
using namespace std;
typedef tuple<int,int,int,int> T;
int n,m,w[105][105],dis[105][105][9];
int X[9]={0,1,1,1,0,0,-1,-1,-1};
int Y[9]={0,1,0,-1,1,-1,1,0,-1};
priority_queue<T,vector<T>,greater<T> > pq;
void dij(){
    memset(dis,0x3f,sizeof dis);
    dis[1][1][0]=0;
    pq.push(T(0,1,1,0));
    while(!pq.empty()){
        int d,x,y,p;
        tie(d,x,y,p)=pq.top();pq.pop();
        if(d>dis[x][y][p])continue;
        rep(k,1,8){
            if(k==p)continue;
            rep(s,1,w[x][y]){
                int a=x+X[k]*s,b=y+Y[k]*s;
                if(a<1||b<1||a>n||b>m)break;
                if(dis[a][b][k]>d+1){
                    dis[a][b][k]=d+1;
                    pq.push(T(d+1,a,b,k));
                }
            }
        }
    }
}
int main(){
    cin>>n>>m;
    rep(i,1,n)rep(j,1,m)cin>>w[i][j];
    dij();
    int ans=1e9;
    rep(k,0,8)ans=min(ans,dis[n][m][k]);
    if(ans==1e9)cout<<"NEVER";
    else cout<<ans;
    return 0;
}
