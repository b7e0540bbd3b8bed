#include<bits/stdc++.h>
using namespace std;
#define ID(x,y,k) ((x*n+(y))*8+(k))
const int V=80010,E=640010;
int n,m,tot,hd[V],to[E],nx[E],dep[V],Q[V];
int dx[]={-1,-1,-1,0,1,1,1,0},dy[]={-1,0,1,1,1,0,-1,-1};
inline void link_to(int u,int v){to[++tot]=v;nx[tot]=hd[u];hd[u]=tot;}
int main(){
    scanf("%d%d",&n,&m);
    for(int i=0;i<m;i++)for(int j=0;j<n;j++){
        int w;scanf("%d",&w);
        for(int k=0;k<8;k++){
            if(i+dx[k]*w<0||i+dx[k]*w>=m||j+dy[k]*w<0||j+dy[k]*w>=n)continue;
            for(int p=0;p<8;p++)
                if(p!=k)link_to(ID(i,j,p),ID(i+dx[k]*w,j+dy[k]*w,k));
        }
    }
    fill(dep,dep+V,-1);
    int l=0,r=0;
    for(int k=0;k<8;k++)dep[k]=0,Q[r++]=k;
    while(l<r){
        int u=Q[l++];
        if(u/8==n*m-1){printf("%d\n",dep[u]);return 0;}
        for(int e=hd[u];e;e=nx[e])
            if(dep[to[e]]<0)dep[to[e]]=dep[u]+1,Q[r++]=to[e];
    }
    printf("NEVER\n");
}
