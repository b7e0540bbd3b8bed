const
  u:array[1..8] of integer=(-1,-1,-1,0,0,1,1,1);
  v:array[1..8] of integer=(-1,0,1,-1,1,-1,0,1);
type
  rec=record x,y,k:integer; end;
var
  n,m,i,j,head,tail,ans:longint;
  map:array[0..101,0..101] of integer;
  d:array[0..101,0..101,0..8] of longint;
  q:array[0..100000] of rec;

procedure push(x,y,k,w:longint);
begin
  if (x<1) or (y<1) or (x>m) or (y>n) then exit;
  if d[x,y,k]<=w then exit;
  d[x,y,k]:=w;
  inc(tail);
  q[tail].x:=x; q[tail].y:=y; q[tail].k:=k;
end;

begin
  read(n,m);
  for i:=1 to m do for j:=1 to n do read(map[i,j]);
  fillchar(d,sizeof(d),$7f);
  push(1,1,0,0);
  repeat
    inc(head);
    with q[head] do
      for i:=1 to 8 do
        if i<>k then push(x+u[i]*map[x,y],y+v[i]*map[x,y],i,d[x,y,k]+1);
  until head>=tail;
  ans:=maxlongint;
  for i:=0 to 7 do
    if d[m,n,i]<ans then ans:=d[m,n,i];
  if ans>1000000 then writeln('NEVER') else writeln(ans);
end.
