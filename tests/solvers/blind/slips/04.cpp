#include<bits/stdc++.h>
using namespace std;
const int fx[9]={0,-1,-1,0,1,1,1,0,-1};
const int fy[9]={0,0,1,1,1,0,-1,-1,1};
int n,m,mp[110][110],f[110][110][9];
queue<int>qa,qb,qc;
int main(){
	scanf("%d%d",&m,&n);
	for(int i=1;i<=n;i++)for(int j=1;j<=m;j++)scanf("%d",&mp[i][j]);
	memset(f,-1,sizeof(f));
	f[1][1][0]=0;
	qa.push(1);qb.push(1);qc.push(0);
	while(qa.size()){
		int x=qa.front(),y=qb.front(),z=qc.front();
		qa.pop();qb.pop();qc.pop();
		if(x==n&&y==m){printf("%d",f[x][y][z]);return 0;}
		for(int i=1;i<=8;i++){
			int xx=x+fx[i]*mp[x][y],yy=y+fy[i]*mp[x][y];
			if(i!=z&&xx>0&&yy>0&&xx<=n&&yy<=m&&f[xx][yy][i]==-1){
				f[xx][yy][i]=f[x][y][z]+1;
				qa.push(xx);qb.push(yy);qc.push(i);
			}
		}
	}
	puts("NEVER");
	return 0;
}
