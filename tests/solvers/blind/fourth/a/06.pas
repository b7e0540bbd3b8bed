program p1301;
const
  dx:array[1..8] of longint=(-1,-1,-1,0,0,1,1,1);
  dy:array[1..8] of longint=(-1,0,1,-1,1,-1,0,1);
type
  rec=record
    x,y,f,s:longint;
  end;
var
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100,1..8] of boolean;
  q:array[1..8010] of rec;
  n,m,i,j,h,t,x,y:longint;
begin
  readln(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  fillchar(b,sizeof(b),true);
  h:=0; t:=1;
  q[1].x:=1; q[1].y:=1; q[1].f:=0; q[1].s:=0;
  while h<t do
  begin
    inc(h);
    if (q[h].x=m) and (q[h].y=n) then
    begin
      writeln(q[h].s);
      halt;
    end;
    for i:=1 to 8 do
      if i<>q[h].f then
      begin
        x:=q[h].x+dx[i]*a[q[h].x,q[h].y];
        y:=q[h].y+dy[i]*a[q[h].x,q[h].y];
        if (x>0) and (x<=m) and (y>0) and (y<=n) then
          if b[x,y,i] then
          begin
            b[x,y,i]:=false;
            inc(t);
            q[t].x:=x; q[t].y:=y;
            q[t].f:=i; q[t].s:=q[h].s+1;
          end;
      end;
  end;
  writeln('NEVER');
end.
