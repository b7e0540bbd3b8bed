#include<stdio.h>
int a[110][110],f[110][110][9];
int qx[90000],qy[90000],qz[90000];
int p[9]={0,1,1,1,0,0,-1,-1,-1};
int q[9]={0,1,0,-1,1,-1,1,0,-1};
int main()
{
	int n,m,i,j,l=1,r=1,x,y,z,tx,ty;
	scanf("%d%d",&n,&m);
	for(i=1;i<=m;i++)
		for(j=1;j<=n;j++)
			scanf("%d",&a[i][j]);
	/* 从终点往回搜 */
	qx[1]=m;qy[1]=n;qz[1]=0;
	while(l<=r)
	{
		x=qx[l];y=qy[l];z=qz[l];
		l++;
		if(x==1&&y==1)
		{
			printf("%d",f[x][y][z]);
			return 0;
		}
		for(i=1;i<=8;i++)
		{
			if(i==z)continue;
			tx=x-p[i]*a[x][y];
			ty=y-q[i]*a[x][y];
			if(tx>0&&ty>0&&tx<=m&&ty<=n&&!f[tx][ty][i])
			{
				f[tx][ty][i]=f[x][y][z]+1;
				r++;
				qx[r]=tx;qy[r]=ty;qz[r]=i;
			}
		}
	}
	printf("NEVER");
	return 0;
}
