#include<bits/stdc++.h>
using namespace std;
int lie,hang,ans=1e9;
int mp[110][110];
bool used[110][110][9];
int fx[9]={0,1,1,0,-1,-1,-1,0,1};
int fy[9]={0,0,1,1,1,0,-1,-1,-1};
void dfs(int x,int y,int last,int bu){
	if(bu>=ans) return;
	if(x==hang&&y==lie){
		ans=bu;
		return;
	}
	for(int i=1;i<=8;i++){
		int xx=x+fx[i]*mp[x][y],yy=y+fy[i]*mp[x][y];
		if(i==last||xx<1||yy<1||xx>hang||yy>lie) continue;
		if(!used[xx][yy][i]){
			used[xx][yy][i]=1;
			dfs(xx,yy,i,bu+1);
		}
	}
}
int main(){
	cin>>lie>>hang;
	for(int i=1;i<=hang;i++)
		for(int j=1;j<=lie;j++) cin>>mp[i][j];
	dfs(1,1,0,0);
	if(ans==1e9) puts("NEVER");
	else cout<<ans;
	return 0;
}
