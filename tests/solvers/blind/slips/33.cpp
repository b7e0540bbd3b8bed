#include<bits/stdc++.h>
using namespace std;
int N,M,A[101][101];
int r[8]={-1,-1,0,1,1,1,0,-1},c[8]={0,-1,-1,-1,0,1,1,1};
bool fin[101][101][9];
struct hero{
    int x,y,to,step;
    bool operator<(const hero &o)const{
        return step<o.step;
    }
};
priority_queue<hero> h;
int main(){
    cin>>N>>M;
    for(int i=1;i<=M;i++){
        for(int j=1;j<=N;j++){
            cin>>A[i][j];
        }
    }
    h.push({1,1,8,0});
    while(!h.empty()){
        hero k=h.top();h.pop();
        if(fin[k.x][k.y][k.to]) continue;
        fin[k.x][k.y][k.to]=1;
        if(k.x==M&&k.y==N){
            cout<<k.step;
            return 0;
        }
        for(int i=0;i<8;i++){
            hero w={k.x+r[i]*A[k.x][k.y],k.y+c[i]*A[k.x][k.y],i,k.step+1};
            if(i!=k.to&&w.x>=1&&w.y>=1&&w.x<=M&&w.y<=N&&!fin[w.x][w.y][i]) h.push(w);
        }
    }
    cout<<"NEVER";
    return 0;
}
