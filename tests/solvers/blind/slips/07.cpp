#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<(b);++i)
using namespace std;
struct P{
    int r,c,last,cnt;
    P(int r,int c,int l,int t):r(r),c(c),last(l),cnt(t){}
};
int W,H,g[100][100];
bitset<8> was[100][100];
int mv[8][2]={{0,1},{1,0},{0,-1},{-1,0},{1,1},{1,-1},{-1,1},{-1,-1}};
int solve(){
    deque<P> dq;
    dq.emplace_back(0,0,0,0);
    for(;!dq.empty();dq.pop_front()){
        P p=dq.front();
        if(p.r==H-1&&p.c==W-1) return p.cnt;
        rep(k,0,8) if(k!=p.last){
            int r=p.r+mv[k][0]*g[p.r][p.c],c=p.c+mv[k][1]*g[p.r][p.c];
            if(r<0||r>=H||c<0||c>=W||was[r][c][k]) continue;
            was[r][c][k]=1;
            dq.emplace_back(r,c,k,p.cnt+1);
        }
    }
    return -1;
}
int main(){
    ios::sync_with_stdio(false);
    cin>>W>>H;
    rep(i,0,H) rep(j,0,W) cin>>g[i][j];
    int res=solve();
    if(res<0) cout<<"NEVER\n";
    else cout<<res<<"\n";
}
