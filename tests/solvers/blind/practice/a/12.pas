type rec=record
       x,y,d,s:longint;
     end;
const fx:array[1..8,1..2] of integer=((-1,0),(-1,1),(0,1),(1,1),(1,0),(1,-1),(0,-1),(-1,-1));
var n,m,i,j,head,tail:longint;
    map:array[0..120,0..120] of integer;
    v:array[0..120,0..120,0..8] of boolean;
    q:array[0..120000] of rec;
procedure push(x,y,d,s:longint);
begin
  if (x<1) or (y<1) then exit;
  if (x>n) or (y>n) then exit;
  if v[x,y,d] then exit;
  v[x,y,d]:=true;
  inc(tail);
  q[tail].x:=x;q[tail].y:=y;
  q[tail].d:=d;q[tail].s:=s;
end;
begin
  read(n,m);
  for i:=1 to m do
    for j:=1 to n do
      read(map[i,j]);
  head:=1;tail:=0;
  push(1,1,0,0);
  while head<=tail do
    begin
      with q[head] do
        begin
          if (x=m) and (y=n) then begin writeln(s);halt;end;
          for i:=1 to 8 do
            if i<>d then
              push(x+fx[i,1]*map[x,y],y+fx[i,2]*map[x,y],i,s+1);
        end;
      inc(head);
    end;
  writeln('NEVER');
end.
