#include <stdio.h>
#define INF 99999999
int w[102][102];
int dp[102][102][9];
int di[8]={0,1,1,1,0,-1,-1,-1};
int dj[8]={1,1,0,-1,-1,-1,0,1};
int main()
{
    int n,m,i,j,p,k,x,y,best;
    scanf("%d %d",&n,&m);
    for(i=1;i<=m;i++)
        for(j=1;j<=n;j++)
        {
            scanf("%d",&w[i][j]);
            for(k=0;k<9;k++) dp[i][j][k]=INF;
        }
    dp[1][1][8]=1;
    for(i=1;i<=m;i++)
        for(j=1;j<=n;j++)
            for(p=0;p<9;p++)
            {
                if(dp[i][j][p]==INF) continue;
                for(k=0;k<8;k++)
                {
                    if(k==p) continue;
                    x=i+di[k]*w[i][j];
                    y=j+dj[k]*w[i][j];
                    if(x<1||y<1||x>m||y>n) continue;
                    if(dp[i][j][p]+1<dp[x][y][k])
                        dp[x][y][k]=dp[i][j][p]+1;
                }
            }
    best=INF;
    for(k=0;k<9;k++)
        if(dp[m][n][k]<best) best=dp[m][n][k];
    if(best==INF) printf("NEVER\n");
    else printf("%d\n",best);
    return 0;
}
