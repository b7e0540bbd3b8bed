const
  wx:array[1..8] of integer=(-1,-1,-1,0,0,1,1,1);
  wy:array[1..8] of integer=(-1,0,1,-1,1,-1,0,1);
type
  rec=record x,y,fx,bu:longint; end;
var
  map:array[0..101,0..101] of longint;
  v:array[0..101,0..101,1..8] of boolean;
  h:array[1..90000] of rec;
  n,m,i,j,l,r,x1,y1:longint;
begin
  read(n,m);
  for i:=1 to m do
    for j:=1 to n do
      read(map[i,j]);
  l:=0; r:=1;
  h[1].x:=1; h[1].y:=1; h[1].fx:=0; h[1].bu:=0;
  repeat
    inc(l);
    if (h[l].x=m) and (h[l].y=n) then
      begin
        writeln(h[l].bu);
        halt;
      end;
    for i:=1 to 8 do
      begin
        x1:=h[l].x+wx[i]*map[h[l].x,h[l].y];
        y1:=h[l].y+wy[i]*map[h[l].x,h[l].y];
        if (x1<1) or (x1>m) or (y1<1) or (y1>n) then continue;
        if (i=h[l].fx) or v[x1,y1,i] then continue;
        v[x1,y1,i]:=true;
        inc(r);
        h[r].x:=x1; h[r].y:=y1;
        h[r].fx:=j;
        h[r].bu:=h[l].bu+1;
      end;
  until l>=r;
  writeln('NEVER');
end.
