program p1301;
const
  maxq=10000;
  dx:array[1..8] of longint=(-1,-1,-1,0,0,1,1,1);
  dy:array[1..8] of longint=(-1,0,1,-1,1,-1,0,1);
var
  q:array[1..maxq,1..4] of longint;
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100,1..8] of boolean;
  n,m,i,j,h,t,x,y:longint;
begin
  readln(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  fillchar(b,sizeof(b),true);
  h:=0; t:=1;
  q[1,1]:=1; q[1,2]:=1; q[1,3]:=0; q[1,4]:=0;
  repeat
    inc(h);
    if (q[h,1]=m) and (q[h,2]=n) then
    begin
      writeln(q[h,4]);
      halt;
    end;
    for i:=1 to 8 do
      if i<>q[h,3] then
      begin
        x:=q[h,1]+dx[i]*a[q[h,1],q[h,2]];
        y:=q[h,2]+dy[i]*a[q[h,1],q[h,2]];
        if (x>0) and (x<=m) and (y>0) and (y<=n) then
          if b[x,y,i] then
          begin
            b[x,y,i]:=false;
            inc(t);
            q[t,1]:=x; q[t,2]:=y;
            q[t,3]:=i; q[t,4]:=q[h,4]+1;
          end;
      end;
  until h>=t;
  writeln('NEVER');
end.
