#include <cstdio>
#include <vector>
using namespace std;
struct T{int r,c,d;};
int a[100][100];bool done[100][100][9];
int main(){
    int n,m;scanf("%d%d",&n,&m);
    for(int i=0;i<m;i++)for(int j=0;j<n;j++)scanf("%d",&a[i][j]);
    vector<T> cur(1,T{0,0,4}),nxt;
    for(int lv=0;!cur.empty();lv++){
        for(T u:cur){
            if(u.r==m-1&&u.c==n-1){printf("%d\n",lv);return 0;}
            for(int i=-1;i<=1;i++)for(int j=-1;j<=1;j++){
                int d=(i+1)*3+j+1,v=a[u.r][u.c];
                int r=u.r+i*v,c=u.c+j;
                if(d==4||d==u.d||r<0||c<0||r>=m||c>=n||done[r][c][d])continue;
                done[r][c][d]=true;nxt.push_back({r,c,d});
            }
        }
        cur.swap(nxt);nxt.clear();
    }
    puts("NEVER");
}
