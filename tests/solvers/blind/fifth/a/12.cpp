#include<cstdio>
#include<queue>
using namespace std;
struct st{int x,y,z;}now,nx;
int s[111][111],n,m,sum;
bool zou[111][111][9];
const int fx[9]={0,-1,1,0,0,-1,-1,1,1};
const int fy[9]={0,0,0,-1,1,-1,1,-1,1};
queue<st>dl;
int main(){
  scanf("%d%d",&n,&m);
  for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)scanf("%d",&s[i][j]);
  now.x=1;now.y=1;now.z=0;
  dl.push(now);
  while(!dl.empty()){
    now=dl.front();dl.pop();
    sum++;
    for(int i=1;i<=8;i++){
      if(now.z==i)continue;
      nx.x=now.x+fx[i]*s[now.x][now.y];
      nx.y=now.y+fy[i]*s[now.x][now.y];
      nx.z=i;
      if(nx.x==m&&nx.y==n){
        printf("%d",sum);
        return 0;
      }
      if(nx.x>0&&nx.y>0&&nx.x<=m&&nx.y<=n&&!zou[nx.x][nx.y][i]){
        zou[nx.x][nx.y][i]=true;
        dl.push(nx);
      }
    }
  }
  printf("NEVER");
  return 0;
}
