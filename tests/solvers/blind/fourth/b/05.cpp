#include<iostream>
#define rep(i,a,b) for(int i=a;i<=b;i++)
using namespace std;
const int N=105;
const int Q=10005;
struct P{int r,c,f,t;}q[Q];
int w[N][N],lie,hang;
bool inq[N][N][9];
const int dr[9]={0,-1,-1,-1,0,0,1,1,1};
const int dc[9]={0,-1,0,1,-1,1,-1,0,1};
int main(){
    ios::sync_with_stdio(false);
    cin>>lie>>hang;
    rep(i,1,hang) rep(j,1,lie) cin>>w[i][j];
    int l=1,r=0;
    q[++r]={1,1,0,0};
    while(l<=r){
        P u=q[l++];
        if(u.r==hang&&u.c==lie){
            cout<<u.t<<'\n';
            return 0;
        }
        rep(d,1,8){
            if(d==u.f) continue;
            P v={u.r+dr[d]*w[u.r][u.c],u.c+dc[d]*w[u.r][u.c],d,u.t+1};
            if(v.r<1||v.r>hang||v.c<1||v.c>lie) continue;
            if(inq[v.r][v.c][d]) continue;
            inq[v.r][v.c][d]=true;
            q[++r]=v;
        }
    }
    cout<<"NEVER\n";
    return 0;
}
