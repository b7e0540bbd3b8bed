program mogui;
const
  dx:array[1..8] of longint=(1,1,0,1,-1,0,-1,-1);
  dy:array[1..8] of longint=(1,0,1,-1,1,-1,0,-1);
var
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100] of boolean;
  n,m,i,j,best:longint;

procedure go(x,y,last,s:longint);
var
  k,u,v:longint;
begin
  if s>=best then exit;
  if (x=m) and (y=n) then
  begin
    best:=s;
    exit;
  end;
  b[x,y]:=true;
  for k:=1 to 8 do
    if k<>last then
    begin
      u:=x+dx[k]*a[x,y];
      v:=y+dy[k]*a[x,y];
      if (u>=1) and (u<=m) and (v>=1) and (v<=n) then
        if not b[u,v] then
          go(u,v,k,s+1);
    end;
  b[x,y]:=false;
end;

begin
  read(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  best:=maxlongint;
  go(1,1,0,0);
  if best=maxlongint then writeln('NEVER') else writeln(best);
end.
