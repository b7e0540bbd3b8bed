#include<bits/stdc++.h>
using namespace std;
using T=tuple<int,int,int>;
int main(){
    int C,R;
    cin>>C>>R;
    vector<vector<int>> v(R,vector<int>(C));
    for(auto&r:v)for(auto&e:r)cin>>e;
    const vector<pair<int,int>> D{{-1,-1},{-1,0},{0,-1},{-1,1},{1,-1},{0,1},{1,0},{1,1}};
    map<T,int> mp;
    deque<T> q;
    q.emplace_back(R-1,C-1,-1);
    mp[q[0]]=0;
    while(q.size()){
        int x,y,p,s=mp[q[0]];
        tie(x,y,p)=q[0];
        q.pop_front();
        if(!x&&!y)return cout<<s<<'\n',0;
        for(int i=0;i<8;i++){
            int nx=x+D[i].first*v[x][y];
            int ny=y+D[i].second*v[x][y];
            if(i==p||nx<0||ny<0||nx>=R||ny>=C)continue;
            T t(nx,ny,i);
            if(mp.count(t))continue;
            mp[t]=s+1;
            q.push_back(t);
        }
    }
    cout<<"NEVER\n";
}
