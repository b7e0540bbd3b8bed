#include <stdio.h>
#define Q 80010
int g[100][100],dist[100][100][8],qr[Q],qc[Q],qd[Q];
int main(void){
    int w,h,r,c,k,head=0,tail=0;
    int dr[]={0,0,1,-1,1,1,-1,-1},dc[]={1,-1,0,0,1,-1,1,-1};
    scanf("%d%d",&w,&h);
    for(r=0;r<h;r++)for(c=0;c<w;c++)scanf("%d",&g[r][c]);
    if(w==1&&h==1){puts("0");return 0;}
    qd[tail++]=-1;
    while(head<tail){
        int R=qr[head],C=qc[head],D=qd[head];
        int s=D<0?1:dist[R][C][D];
        head++;
        for(k=0;k<8;k++){
            r=R+dr[k]*g[R][C];
            c=C+dc[k]*g[R][C];
            if(k!=D&&r>=0&&c>=0&&r<h&&c<w&&!dist[r][c][k]){
                dist[r][c][k]=s+1;
                if(r==h-1&&c==w-1){printf("%d\n",s+1);return 0;}
                qr[tail]=r;qc[tail]=c;qd[tail]=k;tail++;
            }
        }
    }
    puts("NEVER");
    return 0;
}
