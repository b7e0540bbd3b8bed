#include<iostream>
#include<cstdio>
#define INF 2147483647
using namespace std;
int lie,hang,minn=INF;
int a[150][150];
bool b[150][150][10];
void search(int x,int y,int k,int t)
{
   if(x<1||y<1||x>hang||y>lie)return;
   if(b[x][y][k])return;
   b[x][y][k]=1;
   if(x==hang&&y==lie)
   {
      if(t<minn)minn=t;
      return;
   }
   int z=a[x][y];
   if(k!=1)search(x,y+z,1,t+1);
   if(k!=2)search(x+z,y,2,t+1);
   if(k!=3)search(x+z,y+z,3,t+1);
}
int main()
{
   cin>>lie>>hang;
   for(int i=1;i<=hang;i++)
    for(int j=1;j<=lie;j++)
     cin>>a[i][j];
   search(1,1,0,0);
   if(minn!=INF)cout<<minn<<endl;
   else cout<<"NEVER"<<endl;
   return 0;
}
