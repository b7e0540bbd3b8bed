program p1301;
const
  dx:array[1..8] of longint=(-1,-1,0,1,1,1,0,-1);
  dy:array[1..8] of longint=(0,1,1,1,0,-1,-1,-1);
var
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100,1..8] of boolean;
  qx,qy,qf,qs:array[1..100000] of longint;
  n,m,i,j,h,t,x,y,k:longint;
function ok(x,y:longint):boolean;
begin
  ok:=(x>=1) and (x<=m) and (y>=1) and (y<=n);
end;
begin
  readln(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  fillchar(b,sizeof(b),true);
  h:=0; t:=1;
  qx[1]:=1; qy[1]:=1; qf[1]:=0;
  qs[1]:=1;
  while h<t do
  begin
    inc(h);
    if (qx[h]=m) and (qy[h]=n) then
    begin
      writeln(qs[h]);
      halt;
    end;
    for i:=1 to 8 do
      if i<>qf[h] then
      begin
        x:=qx[h]; y:=qy[h]; k:=0;
        while (k<a[qx[h],qy[h]]) and ok(x+dx[i],y+dy[i]) do
        begin
          x:=x+dx[i]; y:=y+dy[i];
          inc(k);
        end;
        if (k>0) and b[x,y,i] then
        begin
          b[x,y,i]:=false;
          inc(t);
          qx[t]:=x; qy[t]:=y; qf[t]:=i;
          qs[t]:=qs[h]+1;
        end;
      end;
  end;
  writeln('NEVER');
end.
