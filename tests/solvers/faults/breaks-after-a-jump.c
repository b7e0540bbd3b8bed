#include <stdio.h>
#include <string.h>
#define Q 80010
int g[100][100], dist[100][100][8];
int qr[Q], qc[Q], qd[Q];
int main(void){
    int w,h,r,c,k,head=0,tail=0,best=-1;
    scanf("%d %d",&w,&h);
    for(r=0;r<h;r++) for(c=0;c<w;c++) scanf("%d",&g[r][c]);
    if(w==1&&h==1){puts("0");return 0;}
    int DR[]={0,0,1,-1,1,1,-1,-1};
    int DC[]={1,-1,0,0,1,-1,1,-1};
    qr[0]=0;qc[0]=0;qd[0]=-1;tail=1;
    while(head<tail){
        int cr=qr[head],cc=qc[head],cd=qd[head];
        int s=cd<0?0:dist[cr][cc][cd];
        head++;
        for(k=0;k<8;k++){
            r=cr+DR[k]*g[cr][cc];
            c=cc+DC[k]*g[cr][cc];
            if(k!=cd&&r>=0&&r<h&&c>=0&&c<w&&!dist[r][c][k]){
                dist[r][c][k]=s+1;
                qr[tail]=r;qc[tail]=c;qd[tail]=k;tail++;break;
            }
        }
    }
    for(k=0;k<8;k++)
        if(dist[h-1][w-1][k]&&(best<0||dist[h-1][w-1][k]<best)) best=dist[h-1][w-1][k];
    if(best<0) puts("NEVER"); else printf("%d\n",best);
    return 0;
}
