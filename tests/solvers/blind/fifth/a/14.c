#include<stdio.h>
int a[105][105],v[105][105][8];
int x[100000],y[100000],f[100000],b[100000];
int p[8]={0,0,1,-1,1,-1,1,-1};
int q[8]={1,-1,0,0,1,-1,-1,1};
int main()
{
	int n,m,i,j,l,r,x1,y1,k;
	scanf("%d%d",&n,&m);
	for(i=1;i<=m;i++)
	{
		for(j=1;j<=n;j++)
		{
			scanf("%d",&a[i][j]);
		}
	}
	l=1;r=1;
	x[1]=1;y[1]=1;f[1]=-1;b[1]=0;
	while(l<=r)
	{
		if(x[l]==m&&y[l]==n)
		{
			printf("%d\n",b[l]);
			return 0;
		}
		k=a[x[l]][y[l]];
		for(i=0;i<8;i++)
		{
			if(i==f[l]) continue;
			x1=x[l]+p[i]*k;
			y1=y[l]+q[i]*k;
			if(x1<1) x1=1;
			if(x1>m) x1=m;
			if(y1<1) y1=1;
			if(y1>n) y1=n;
			if(v[x1][y1][i]==0)
			{
				v[x1][y1][i]=1;
				r++;
				x[r]=x1;y[r]=y1;
				f[r]=i;b[r]=b[l]+1;
			}
		}
		l++;
	}
	printf("NEVER\n");
	return 0;
}
