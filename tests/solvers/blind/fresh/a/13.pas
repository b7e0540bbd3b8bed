program p1301;
const
  dx:array[1..8] of longint=(-1,-1,-1,0,0,1,1,1);
  dy:array[1..8] of longint=(-1,0,1,-1,1,-1,0,1);
var
  a:array[1..100,1..100] of longint;
  v:array[1..100,1..100,1..8] of boolean;
  q:array[1..80010,1..4] of longint;
  n,m,i,j,h,t,x,y,k:longint;
begin
  readln(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  h:=0; t:=1;
  q[1,1]:=1; q[1,2]:=1; q[1,3]:=0;
  q[1,4]:=1;
  while h<t do
  begin
    inc(h);
    if (q[h,1]=m) and (q[h,2]=n) then
    begin
      writeln(q[h,4]);
      halt;
    end;
    k:=a[q[h,1],q[h,2]];
    for i:=1 to 8 do
    begin
      x:=q[h,1]+dx[i]*k;
      y:=q[h,2]+dy[i]*k;
      if (x<1) or (x>m) or (y<1) or (y>n) then continue;
      if (i=q[h,3]) or v[q[h,1],q[h,2],i] then continue;
      v[q[h,1],q[h,2],i]:=true;
      inc(t);
      q[t,1]:=x; q[t,2]:=y; q[t,3]:=i;
      q[t,4]:=q[h,4]+1;
    end;
  end;
  writeln(-1);
end.
