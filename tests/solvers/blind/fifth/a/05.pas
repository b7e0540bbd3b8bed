program mogui;
const
  dx:array[1..4] of longint=(0,1,0,-1);
  dy:array[1..4] of longint=(1,0,-1,0);
var
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100,1..8] of boolean;
  h:array[1..90000,1..4] of longint;
  n,m,i,j,t,w,x,y:longint;
begin
  readln(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  fillchar(b,sizeof(b),true);
  t:=0; w:=1;
  h[1,1]:=1; h[1,2]:=1;
  h[1,3]:=1;
  h[1,4]:=0;
  repeat
    inc(t);
    if (h[t,1]=m) and (h[t,2]=n) then
    begin
      writeln(h[t,3]);
      halt;
    end;
    for i:=1 to 4 do
      begin
        x:=h[t,1]+dx[i]*a[h[t,1],h[t,2]];
        y:=h[t,2]+dy[i]*a[h[t,1],h[t,2]];
        if (x>=1) and (x<=m) and (y>=1) and (y<=n) then
          if b[x,y,i] then
          begin
            b[x,y,i]:=false;
            inc(w);
            h[w,1]:=x; h[w,2]:=y;
            h[w,3]:=h[t,3]+1;
            h[w,4]:=i;
          end;
      end;
  until t>=w;
  writeln('NEVER');
end.
