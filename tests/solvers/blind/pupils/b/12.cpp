#include<iostream>
#include<vector>
#include<queue>
#define pii pair<int,int>
using namespace std;
vector<int> e[10010];
int n,m,d[10010];
int id(int r,int c){return (r-1)*n+c;}
int main(){
    cin>>n>>m;
    for(int r=1;r<=m;r++){
        for(int c=1;c<=n;c++){
            int z;cin>>z;
            d[id(r,c)]=1000000;
            for(int u=-1;u<=1;u++)
                for(int v=-1;v<=1;v++){
                    if(!u&&!v)continue;
                    int R=r+u*z,C=c+v*z;
                    if(R>0&&R<=m&&C>0&&C<=n)e[id(r,c)].push_back(id(R,C));
                }
        }
    }
    priority_queue<pii,vector<pii>,greater<pii> > pq;
    d[1]=0;
    pq.push(make_pair(0,1));
    while(!pq.empty()){
        int w=pq.top().first,p=pq.top().second;
        pq.pop();
        if(w>d[p])continue;
        for(int to:e[p]){
            if(d[to]>w+1){
                d[to]=w+1;
                pq.push(make_pair(d[to],to));
            }
        }
    }
    if(d[n*m]==1000000)cout<<"NEVER"<<endl;
    else cout<<d[n*m]<<endl;
    return 0;
}
