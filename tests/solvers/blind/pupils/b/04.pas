program p1301;
const
  dx:array[1..8] of longint=(0,1,1,1,0,-1,-1,-1);
  dy:array[1..8] of longint=(1,1,0,-1,-1,-1,0,1);
var
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100] of boolean;
  n,m,i,j,min:longint;

procedure search(x,y,f,s:longint);
var k,u,v:longint;
begin
  if s>=min then exit;
  if (x=m) and (y=n) then
  begin
    min:=s;
    exit;
  end;
  b[x,y]:=true;
  for k:=1 to 8 do
    if k<>f then
    begin
      u:=x+dx[k]*a[x,y];
      v:=y+dy[k]*a[x,y];
      if (u>=1) and (u<=m) and (v>=1) and (v<=n) then
        if not b[u,v] then search(u,v,k,s+1);
    end;
  b[x,y]:=false;
end;

begin
  readln(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  min:=maxlongint;
  search(1,1,0,0);
  if min=maxlongint then writeln('NEVER') else writeln(min);
end.
