#include <stdio.h>
#include <string.h>
int ux[]={1,0,-1,0,1,1,-1,-1},uy[]={0,1,0,-1,1,-1,1,-1};
int n,m,w[103][103],dis[103][103][9],X[81000],Y[81000],D[81000];
int main(){
    scanf("%d%d",&n,&m);
    for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)scanf("%d",&w[i][j]);
    memset(dis,-1,sizeof dis);
    X[0]=1;Y[0]=1;D[0]=8;
    for(int h=0,t=0;h<=t;h++){
        int x=X[h],y=Y[h],cur=dis[x][y][D[h]];
        if(x==m&&y==n){printf("%d\n",cur);return 0;}
        for(int k=0;k<8;k++){
            int a=x+ux[k]*w[x][y],b=y+uy[k]*w[x][y];
            if(k==D[h]||a<1||a>m||b<1||b>n||dis[a][b][k]!=-1)continue;
            dis[a][b][k]=cur+1;
            t++;X[t]=a;Y[t]=b;D[t]=k;
        }
    }
    puts("NEVER");
    return 0;
}
