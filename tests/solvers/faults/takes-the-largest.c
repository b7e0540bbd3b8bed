#include <stdio.h>
#include <string.h>
#define Q 80010
int g[100][100],dist[100][100][8];
int qr[Q],qc[Q],qd[Q];
int dr[]={0,0,1,-1,1,1,-1,-1},dc[]={1,-1,0,0,1,-1,1,-1};
int main(void){
  int W,H,h=0,t=0,i,j,best=-1;
  scanf("%d%d",&W,&H);
  for(i=0;i<H;i++)for(j=0;j<W;j++)scanf("%d",&g[i][j]);
  if(W==1&&H==1){puts("0");return 0;}
  qr[0]=0;qc[0]=0;qd[0]=-1;t=1;
  while(h<t){
    int r=qr[h],c=qc[h],d=qd[h];h++;
    int cur=d<0?0:dist[r][c][d];
    for(i=0;i<8;i++){
      int nr=r+dr[i]*g[r][c],nc=c+dc[i]*g[r][c];
      if(i==d)continue;
      if(nr<0||nc<0||nr>=H||nc>=W)continue;
      if(dist[nr][nc][i])continue;
      dist[nr][nc][i]=cur+1;
      qr[t]=nr;qc[t]=nc;qd[t]=i;t++;
    }
  }
  for(i=0;i<8;i++){
    int v=dist[H-1][W-1][i];
    if(v&&(best<0||v>best))best=v;
  }
  if(best<0)puts("NEVER");else printf("%d\n",best);
  return 0;
}
