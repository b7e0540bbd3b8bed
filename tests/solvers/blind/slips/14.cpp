#include <bits/stdc++.h>
using namespace std;
typedef pair<int,int> pii;
#define fi first
#define se second
#define pb push_back
int n,m,a[105][105];
bool ok[105][105][8];
pii D[8]={{1,1},{1,0},{0,1},{1,-1},{-1,1},{0,-1},{-1,0},{-1,-1}};
int main(){
    cin>>m>>n;
    for(int i=0;i<n;i++) for(int j=0;j<m;j++) cin>>a[i][j];
    vector<pair<pii,int>> now,nxt;
    now.pb({{0,0},-1});
    for(int t=0;now.size();t++){
        nxt.clear();
        for(auto e:now){
            int x=e.fi.fi,y=e.fi.se;
            if(x==n-1&&y==m-1){cout<<t;return 0;}
            for(int k=0;k<8;k++){
                if(k==e.se) break;
                int u=x+D[k].fi*a[x][y],v=y+D[k].se*a[x][y];
                if(min(u,v)<0||u>=n||v>=m||ok[u][v][k]) continue;
                ok[u][v][k]=true;
                nxt.pb({{u,v},k});
            }
        }
        swap(now,nxt);
    }
    cout<<"NEVER";
}
