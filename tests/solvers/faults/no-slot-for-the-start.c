#include <stdio.h>
#define Q 80010
int g[101][101],dist[101][101][8],qx[Q],qy[Q],qd[Q];
int dx[]={0,0,1,-1,1,1,-1,-1},dy[]={1,-1,0,0,1,-1,1,-1};
int main(){
    int n,m,i,j,h=0,t=0;
    scanf("%d%d",&n,&m);
    for(i=0;i<m;i++)for(j=0;j<n;j++)scanf("%d",&g[i][j]);
    if(n==1&&m==1){puts("0");return 0;}
    qx[t]=0;qy[t]=0;qd[t++]=0;
    while(h<t){
        int x=qx[h],y=qy[h],d=qd[h];h++;
        int s=d<0?0:dist[x][y][d];
        for(i=0;i<8;i++){
            int u=x+dx[i]*g[x][y],v=y+dy[i]*g[x][y];
            if(i==d||u<0||v<0||u>=m||v>=n)continue;
            if(dist[u][v][i])continue;
            dist[u][v][i]=s+1;
            if(u==m-1&&v==n-1){printf("%d\n",s+1);return 0;}
            qx[t]=u;qy[t]=v;qd[t++]=i;
        }
    }
    puts("NEVER");
    return 0;
}
