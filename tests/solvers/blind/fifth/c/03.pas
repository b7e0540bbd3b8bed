program mogui;
const
  fx:array[1..8] of longint=(0,1,1,1,0,-1,-1,-1);
  fy:array[1..8] of longint=(1,1,0,-1,-1,-1,0,1);
var
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100] of boolean;
  h:array[1..100000,1..4] of longint;
  n,m,i,j,t,w,x,y:longint;
begin
  readln(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  fillchar(b,sizeof(b),true);
  t:=0; w:=1;
  h[1,1]:=1; h[1,2]:=1; h[1,3]:=0; h[1,4]:=0;
  b[1,1]:=false;
  repeat
    inc(t);
    if (h[t,1]=m) and (h[t,2]=n) then
    begin
      writeln(h[t,4]);
      halt;
    end;
    for i:=1 to 8 do
      if i<>h[t,3] then
      begin
        x:=h[t,1]+fx[i]*a[h[t,1],h[t,2]];
        y:=h[t,2]+fy[i]*a[h[t,1],h[t,2]];
        if (x>=1) and (x<=m) and (y>=1) and (y<=n) then
          if b[x,y] then
          begin
            b[x,y]:=false;
            inc(w);
            h[w,1]:=x; h[w,2]:=y;
            h[w,3]:=i; h[w,4]:=h[t,4]+1;
          end;
      end;
  until t>=w;
  writeln('NEVER');
end.
