#include <stdio.h>
#define SZ 131072
#define PUSH(v) (ring[wr++ & (SZ - 1)] = (v))
#define POP() (ring[rd++ & (SZ - 1)])
int ring[SZ], g[101][101], d[101][101][9];
unsigned rd, wr;
int main(){
    int n,m,x,y,k,e;
    int ax[]={1,1,1,0,0,-1,-1,-1},ay[]={-1,0,1,-1,1,-1,0,1};
    scanf("%d%d",&n,&m);
    for(x=1;x<=m;x++) for(y=1;y<=n;y++) scanf("%d",&g[x][y]);
    PUSH(1*65536+1*256+8);
    while(rd!=wr){
        e=POP();
        x=e/65536; y=e/256%256; e%=256;
        if(x==m&&(y=n)){
            printf("%d\n",d[x][y][e]);
            return 0;
        }
        for(k=0;k<8;k++){
            int i=x+ax[k]*g[x][y],j=y+ay[k]*g[x][y];
            if(k==e||i<1||j<1||i>m||j>n||d[i][j][k]) continue;
            d[i][j][k]=d[x][y][e]+1;
            PUSH(i*65536+j*256+k);
        }
    }
    printf("NEVER\n");
    return 0;
}
