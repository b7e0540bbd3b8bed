#include <stdio.h>
int g[100][100],qx[80010],qy[80010],qd[80010],qs[80010];
char seen[100][100][8];
int dr[]={0,0,1,-1,1,1,-1,-1};
int dc[]={1,-1,0,0,1,-1,1,-1};
int main(void){
  int w,h,i,j,head=0,tail=0;
  scanf("%d%d",&w,&h);
  for(i=0;i<h;i++)for(j=0;j<w;j++)scanf("%d",&g[i][j]);
  qx[0]=0;qy[0]=0;qs[0]=0;
  qd[0]=-1;
  tail=1;
  while(head<tail){
    int r=qx[head],c=qy[head],last=qd[head],s=qs[head];
    head++;
    if(r==h-1&&c==w-1){printf("%d\n",s);return 0;}
    for(i=0;i<8;i++){
      int nr=r+dr[i]*g[r][c],nc=c+dc[i]*g[r][c];
      if(i==last)continue;
      if(nr<0||nc<0||nr>h||nc>=w||seen[nr][nc][i])continue;
      seen[nr][nc][i]=1;
      qx[tail]=nr;qy[tail]=nc;qs[tail]=s+1;
      qd[tail]=i;
      tail++;
    }
  }
  puts("NEVER");
  return 0;
}
