program devil;
const
  dx:array[1..4] of longint=(-1,0,1,0);
  dy:array[1..4] of longint=(0,1,0,-1);
var
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100,1..8] of boolean;
  q:array[1..80010,1..4] of longint;
  n,m,i,j,h,t,x,y,k:longint;
begin
  read(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  h:=0; t:=1;
  q[1,1]:=1; q[1,2]:=1; q[1,3]:=0; q[1,4]:=0;
  while h<t do
  begin
    inc(h);
    k:=a[q[h,1],q[h,2]];
    for i:=1 to 4 do
      if i<>q[h,3] then
      begin
        x:=q[h,1]+dx[i]*k;
        y:=q[h,2]+dy[i]*k;
        if (x>=m) and (y>=n) then
        begin
          writeln(q[h,4]+1);
          halt;
        end;
        if (x>0) and (y>0) and (x<=m) and (y<=n) then
          if not b[x,y,i] then
          begin
            b[x,y,i]:=true;
            inc(t);
            q[t,1]:=x; q[t,2]:=y;
            q[t,3]:=i; q[t,4]:=q[h,4]+1;
          end;
      end;
  end;
  writeln('NEVER');
end.
