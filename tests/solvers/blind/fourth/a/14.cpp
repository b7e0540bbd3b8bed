#include<iostream>
#include<vector>
#include<queue>
#include<cstring>
using namespace std;
struct edge{int to,w,d;};
vector<edge> e[10005];
int n,m,dist[10005][9];
bool inq[10005][9];
int id(int i,int j){return (i-1)*n+j;}
void spfa(){
    memset(dist,0x3f,sizeof(dist));
    queue<pair<int,int> > Q;
    dist[1][0]=0;
    Q.push(make_pair(1,0));
    while(!Q.empty()){
        int u=Q.front().first,d=Q.front().second;
        Q.pop();
        inq[u][d]=false;
        for(int i=0;i<(int)e[u].size();i++){
            edge t=e[u][i];
            if(t.d==d) continue;
            if(dist[t.to][t.d]>dist[u][d]+t.w){
                dist[t.to][t.d]=dist[u][d]+t.w;
                if(!inq[t.to][t.d]){
                    inq[t.to][t.d]=true;
                    Q.push(make_pair(t.to,t.d));
                }
            }
        }
    }
}
int main(){
    cin>>n>>m;
    for(int i=1;i<=m;i++)
        for(int j=1;j<=n;j++){
            int k,c=0;
            cin>>k;
            for(int p=-1;p<=1;p++)
                for(int q=-1;q<=1;q++){
                    if(p==0&&q==0) continue;
                    c++;
                    int x=i+p*k,y=j+q*k;
                    if(x>=1&&x<=m&&y>=1&&y<=n)
                        e[id(i,j)].push_back((edge){id(x,y),k,c});//建图
                }
        }
    spfa();
    int mn=0x3f3f3f3f;
    for(int d=0;d<=8;d++) mn=min(mn,dist[id(m,n)][d]);
    if(mn==0x3f3f3f3f) cout<<"NEVER"<<endl;
    else cout<<mn<<endl;
    return 0;
}
