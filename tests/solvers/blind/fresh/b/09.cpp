#include<bits/stdc++.h>
#define rep(i,l,r) for(int i=l;i<=r;i++)
using namespace std;
int n,m,mp[103][103],dis[103][103][9];
int fx[]={0,-1,-1,0,1,1,1,0,-1},fy[]={0,0,1,1,1,0,-1,-1,-1};
queue<int> X,Y,D;
void bfs(){
  memset(dis,-1,sizeof dis);
  dis[1][1][0]=0;
  X.push(1),Y.push(1),D.push(0);
  while(X.size()){
    int x=X.front(),y=Y.front(),d=D.front();
    X.pop(),Y.pop(),D.pop();
    rep(i,1,8){
      int a=x+fx[i]*mp[x][y],b=y+fy[i]*mp[x][y];
      if(i==d||a<1||b<1||a>m||b>n) continue;
      if(dis[a][b][i]!=-1) continue;
      dis[a][b][i]=dis[x][y][d]+1;
      X.push(a),Y.push(b),D.push(i);
    }
  }
}
int main(){
  ios::sync_with_stdio(false);
  cin>>n>>m;
  rep(i,1,m) rep(j,1,n) cin>>mp[i][j];
  bfs();
  int minn=1e9;
  rep(i,0,8){
    if(dis[m][n][i]!=-1)
      minn=dis[m][n][i];
  }
  if(minn<1e9) cout<<minn<<"\n";
  else cout<<"NEVER\n";
}
