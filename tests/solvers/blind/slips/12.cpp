#include<cstdio>
struct rec{
    char x,y,d;
    char s;
}q[80100];
int n,m,h,t,v[101][101];
bool b[101][101][8];
int X[8]={0,0,1,1,1,-1,-1,-1},Y[8]={1,-1,0,1,-1,0,1,-1};
int main(){
    scanf("%d%d",&n,&m);
    for(int i=1;i<=m;++i)
        for(int j=1;j<=n;++j)scanf("%d",v[i]+j);
    t=1;q[1].x=q[1].y=1;q[1].d=9;
    while(h<t){
        ++h;
        int x=q[h].x,y=q[h].y;
        if(x==m&&y==n)return printf("%d\n",q[h].s),0;
        for(int i=0;i<8;++i){
            int p=x+X[i]*v[x][y],r=y+Y[i]*v[x][y];
            if(p<1||p>m||r<1||r>n||i==q[h].d||b[p][r][i])continue;
            b[p][r][i]=1;
            ++t;
            q[t].x=p;q[t].y=r;q[t].d=i;q[t].s=q[h].s+1;
        }
    }
    puts("NEVER");
}
