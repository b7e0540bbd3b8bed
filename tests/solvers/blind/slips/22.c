#include<stdio.h>
struct pos{int x,y,w,t;} q[81000];
int n,m,front,rear,a[105][105];
char flag[105][105][8];
int tx[8]={-1,1,0,0,-1,-1,1,1};
int ty[8]={0,0,-1,1,-1,1,-1,1};
void push(int x,int y,int w,int t){
	if(x<1||x>m||y<1||y>n||flag[x][y][w])return;
	flag[x][y][w]=1;
	q[rear++]=(struct pos){x,y,w,t};
}
int main(){
	int i,j;
	scanf("%d%d",&n,&m);
	for(i=1;i<=m;i++)for(j=1;j<=n;j++)scanf("%d",&a[i][j]);
	push(1,1,0,0);
	while(front!=rear){
		struct pos c=q[front++];
		int k=a[c.x][c.y];
		if(c.x==m&&c.y==n){
			printf("%d",c.t);
			return 0;
		}
		for(i=0;i<8;i++){
			if(i!=c.w);
			{
				push(c.x+k*tx[i],c.y+k*ty[i],i,c.t+1);
			}
		}
	}
	printf("NEVER");
	return 0;
}
