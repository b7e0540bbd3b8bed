const oo=100000000;
      u:array[1..8,1..2] of integer=((0,1),(1,1),(1,0),(1,-1),(0,-1),(-1,-1),(-1,0),(-1,1));
var f:array[0..101,0..101,0..8] of longint;
    w:array[0..101,0..101] of longint;
    n,m,i,j,k,l,p,q,ans:longint;
function min(a,b:longint):longint;
begin
 if a<b then exit(a) else exit(b);
end;
begin
 read(n,m);
 for i:=1 to m do
  for j:=1 to n do
   begin
    read(w[i,j]);
    for k:=0 to 8 do f[i,j,k]:=oo;
   end;
 f[1,1,0]:=0;
 for i:=1 to m do
  for j:=1 to n do
   for k:=0 to 8 do
    if f[i,j,k]<oo then
     for l:=1 to 8 do
      if l<>k then
       begin
        p:=i+u[l,1]*w[i,j];
        q:=j+u[l,2]*w[i,j];
        if (p>=1)and(p<=m)and(q>=1)and(q<=n) then
         f[p,q,l]:=min(f[p,q,l],f[i,j,k]+w[i,j]);
       end;
 ans:=oo;
 for k:=0 to 8 do ans:=min(ans,f[m,n,k]);
 if ans=oo then writeln('NEVER') else writeln(ans);
end.
