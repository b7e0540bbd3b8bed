#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
int dp[103][103][9],c[103][103],N,M;
int mx[]={0,1,1,1,0,-1,-1,-1};
int my[]={1,1,0,-1,-1,-1,0,1};
int read(){
  int x=0;char ch=getchar();
  while(ch<'0'||ch>'9')ch=getchar();
  while(ch>='0'&&ch<='9')x=x*10+ch-48,ch=getchar();
  return x;
}
int main(){
  N=read(),M=read();
  for(int i=0;i<M;i++)for(int j=0;j<N;j++)c[i][j]=read();
  memset(dp,63,sizeof(dp));
  dp[0][0][8]=0;
  for(int i=0;i<M;i++)
    for(int j=0;j<N;j++)
      for(int k=0;k<8;k++){
        int p=i+mx[k]*c[i][j],q=j+my[k]*c[i][j];
        if(p<0||q<0||p>=M||q>=N)continue;
        for(int l=0;l<9;l++)
          if(l!=k)dp[p][q][k]=min(dp[p][q][k],dp[i][j][l]+1);
      }
  int r=*min_element(dp[M-1][N-1],dp[M-1][N-1]+9);
  if(r>1e9)printf("NEVER");
  else printf("%d",r);
  return 0;
}
