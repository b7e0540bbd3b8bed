#include<iostream>
#include<queue>
using namespace std;
int jump[105][105];
int best[105][105][4];
int n,m;
int way[2][8]={{1,1,1,0,-1,-1,-1,0},{-1,0,1,1,1,0,-1,-1}};
struct node{int h,l,f;};
queue<node>q;
void expand(int h,int l,int f,int s){
    for(int i=0;i<8;i++){
        int a=h+way[0][i]*jump[h][l];
        int b=l+way[1][i]*jump[h][l];
        if(i==f)continue;
        if(a>=1&&a<=m&&b>=1&&b<=n&&!best[a][b][i]){
            best[a][b][i]=s+1;
            q.push((node){a,b,i});
        }
    }
}
int main(){
    cin>>n>>m;
    for(int i=1;i<=m;i++)for(int j=1;j<=n;j++)cin>>jump[i][j];
    if(n*m==1){cout<<0<<endl;return 0;}
    expand(1,1,-1,0);
    while(!q.empty()){
        node t=q.front();q.pop();
        if(t.h==m&&t.l==n){cout<<best[m][n][t.f]<<endl;return 0;}
        expand(t.h,t.l,t.f,best[t.h][t.l][t.f]);
    }
    cout<<"NEVER"<<endl;
    return 0;
}
