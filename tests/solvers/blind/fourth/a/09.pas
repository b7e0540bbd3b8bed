var
  map:array[0..101,0..101] of integer;
  v:array[0..101,0..101,0..8] of boolean;
  d:array[1..100000,1..3] of longint;
  u:array[1..4] of integer=(0,1,0,-1);
  w:array[1..4] of integer=(1,0,-1,0);
  n,m,i,j,last:longint;

procedure bfs;
var
  head,tail,k,nx,ny,l:longint;
begin
  head:=1;
  tail:=1;
  d[1,1]:=1; d[1,2]:=1; d[1,3]:=0;
  last:=0;
  repeat
    if (d[head,1]=m) and (d[head,2]=n) then
    begin
      writeln(d[head,3]);
      exit;
    end;
    l:=map[d[head,1],d[head,2]];
    for k:=1 to 4 do
    begin
      nx:=d[head,1]+u[k]*l;
      ny:=d[head,2]+w[k]*l;
      if (nx<1) or (ny<1) or (nx>m) or (ny>n) then continue;
      if (k<>last) and not v[nx,ny,k] then
      begin
        v[nx,ny,k]:=true;
        tail:=tail+1;
        d[tail,1]:=nx;
        d[tail,2]:=ny;
        d[tail,3]:=d[head,3]+1;
        last:=k;
      end;
    end;
    head:=head+1;
  until head>tail;
  writeln('NEVER');
end;

begin
  read(n,m);
  for i:=1 to m do
    for j:=1 to n do
      read(map[i,j]);
  bfs;
end.
