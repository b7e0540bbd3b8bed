type
  rec=record
    x,y,fx,bs:integer;
  end;
const
  d:array[1..8,1..2] of integer=((-1,0),(1,0),(0,-1),(0,1),(-1,-1),(-1,1),(1,-1),(1,1));
var
  q:array[1..80001] of rec;
  map:array[1..100,1..100] of integer;
  v:array[1..100,1..100,1..8] of boolean;
  n,m,i,j,head,tail:longint;

procedure add(x,y,fx,bs:integer);
begin
  if (x<1) or (x>m) or (y<1) or (y>n) then exit;
  if v[x,y,fx] then exit;
  v[x,y,fx]:=true;
  tail:=tail+1;
  q[tail].x:=x;
  q[tail].y:=y;
  q[tail].fx:=fx;
  q[tail].bs:=bs;
end;

begin
  read(n,m);
  for i:=1 to m do
    for j:=1 to n do read(map[i,j]);
  head:=1;
  tail:=1;
  q[1].x:=1;
  q[1].y:=1;
  while head<=tail do
    begin
      with q[head] do
        begin
          if (x=m) and (y=n) then
            begin
              writeln(bs);
              exit;
            end;
          for i:=1 to 8 do
            if i<>fx then
              add(x+d[i,1]*map[x,y],y+d[i,2]*map[x,y],i,bs+1);
        end;
      head:=head+1;
    end;
  writeln('NEVER');
end.
