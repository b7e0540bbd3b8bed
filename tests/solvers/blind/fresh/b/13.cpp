#include<cstdio>
#include<cstdlib>
int n,m,c[105][105];
bool mark[105][105][8];
int wx[8]={1,1,0,1,-1,0,-1,-1};
int wy[8]={1,0,1,-1,1,-1,0,-1};
void search(int x,int y,int from,int tot){
	if(x==m&&y==n){
		printf("%d",tot);
		exit(0);
	}
	for(int i=0;i<8;i++){
		if(i==from)continue;
		int p=x+wx[i],q=y+wy[i];
		if(p<1||p>m||q<1||q>n)continue;
		int len=c[p][q];
		p=x+wx[i]*len;
		q=y+wy[i]*len;
		if(p<1||p>m||q<1||q>n)continue;
		if(mark[p][q][i])continue;
		mark[p][q][i]=1;
		search(p,q,i,tot+1);
	}
}
int main(){
	scanf("%d%d",&n,&m);
	for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)scanf("%d",&c[i][j]);
	search(1,1,-1,0);
	printf("NEVER");
	return 0;
}
