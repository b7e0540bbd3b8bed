#include<cstdio>
#include<queue>
using namespace std;
int n,m,s[101][101],b[101][101][8];
int u[8]={0,0,1,-1,1,1,-1,-1},v[8]={1,-1,0,0,1,-1,1,-1};
queue<int> X,Y,D,T;
int main()
{
  scanf("%d%d",&n,&m);
  for(int y=1;y<=m;y++)
    for(int x=1;x<=n;x++)
      scanf("%d",&s[x][y]);
  X.push(1);Y.push(1);D.push(-1);T.push(0);
  while(!X.empty())
  {
    int x=X.front(),y=Y.front(),d=D.front(),t=T.front();
    X.pop();Y.pop();D.pop();T.pop();
    if(x==n&&y==m){printf("%d",t);return 0;}
    for(int i=0;i<8;i++)
    {
      if(i==d)continue;
      for(int k=1;k<=s[x][y];k++)
      {
        int p=x+u[i]*k,q=y+v[i]*k;
        if(p<1||p>n||q<1||q>m)break;
        if(b[p][q][i])continue;
        b[p][q][i]=1;
        X.push(p);Y.push(q);D.push(i);T.push(t+1);
      }
    }
  }
  printf("NEVER");
  return 0;
}
