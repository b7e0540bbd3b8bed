#include <iostream>
#include <queue>
#include <utility>
#define mk make_pair
#define rep(i,a,b) for(int i=a;i<=b;++i)
using namespace std;
typedef pair<int,int> pii;
const int d1[9]={0,-1,-1,-1,0,0,1,1,1};
const int d2[9]={0,-1,0,1,-1,1,-1,0,1};
int col,row;
int val[103][103];
int pre[103][103];
bool st[103][103][9];
queue<pii> pos;
queue<int> cnt;
void work()
{
	pos.push(mk(1,1));
	cnt.push(0);
	while(!pos.empty())
	{
		int x=pos.front().first,y=pos.front().second;
		int c=cnt.front();
		pos.pop();cnt.pop();
		if(x==row&&y==col)
		{
			cout<<c<<'\n';
			return;
		}
		rep(i,1,8)
		{
			int ex=x+d1[i]*val[x][y],ey=y+d2[i]*val[x][y];
			if(ex<1||ey<1||ex>row||ey>col)continue;
			if(st[ex][ey][i])continue;
			st[ex][ey][i]=true;
			if(pre[x][y]!=i)
			{
				pre[ex][ey]=i;
				pos.push(mk(ex,ey));
				cnt.push(c+1);
			}
		}
	}
	cout<<"NEVER\n";
}
int main()
{
	cin>>col>>row;
	rep(i,1,row)rep(j,1,col)cin>>val[i][j];
	work();
	return 0;
}
