#include<stdio.h>
int a[101][101],cnt[101][101];
int q[20010][4];
int nx[8][2]={0,1,1,0,0,-1,-1,0,1,1,1,-1,-1,1,-1,-1};
int main(){
    int n,m,i,j,head=1,tail=2,tx,ty;
    scanf("%d%d",&n,&m);
    for(i=1;i<=m;i++)
        for(j=1;j<=n;j++)scanf("%d",&a[i][j]);
    q[1][0]=1;q[1][1]=1;q[1][2]=-1;q[1][3]=0;
    while(head<tail){
        int x=q[head][0],y=q[head][1];
        if(x==m&&y==n){
            printf("%d\n",q[head][3]);
            return 0;
        }
        for(i=0;i<8;i++){
            tx=x+nx[i][0]*a[x][y];
            ty=y+nx[i][1]*a[x][y];
            if(i==q[head][2]||tx<1||ty<1||tx>m||ty>n)continue;
            if(cnt[tx][ty]<2){
                cnt[tx][ty]++;
                q[tail][0]=tx;q[tail][1]=ty;
                q[tail][2]=i;q[tail][3]=q[head][3]+1;
                tail++;
            }
        }
        head++;
    }
    printf("NEVER\n");
    return 0;
}
