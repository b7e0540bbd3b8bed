#include <cstdio>
int n,m,a[102][102],d[102][102][9],X[90000],Y[90000],P[90000],h=1,t=1;
int u[]={1,0,1,-1,0,-1,1,-1},v[]={0,1,1,0,-1,-1,-1,1};
int main(){
    scanf("%d%d",&n,&m);
    for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)scanf("%d",&a[i][j]);
    if(n==1&&m==1){puts("0");return 0;}
    X[1]=1;Y[1]=1;P[1]=8;d[1][1][8]=1;
    while(h<=t){
        int x=X[h],y=Y[h],p=P[h];h++;
        for(int k=0;k<8;k++){
            int i=x+u[k]*a[x][y],j=y+v[k]*a[x][y];
            if(i<1||j<1||i>m||j>n||d[i][j][k])continue;
            if(k==p)continue;
            if(i==m&&j==n){printf("%d\n",d[x][y][p]+1);return 0;}
            d[i][j][k]=d[x][y][p]+1;t++;X[t]=i;Y[t]=j;P[t]=k;
        }
    }
    puts("NEVER");return 0;
}
