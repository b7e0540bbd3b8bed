program mogui;
const
  dx:array[1..8] of longint=(0,1,0,-1,1,1,-1,-1);
  dy:array[1..8] of longint=(1,0,-1,0,1,-1,1,-1);
var
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100,1..8] of boolean;
  h:array[1..80010,1..4] of longint;
  n,m,i,j,t,w,x,y,k:longint;
begin
  readln(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  fillchar(b,sizeof(b),true);
  t:=0; w:=1;
  h[1,1]:=1; h[1,2]:=1; h[1,3]:=0;
  h[1,4]:=1;
  repeat
    inc(t);
    k:=a[h[t,1],h[t,2]];
    for i:=1 to 8 do
      if i<>h[t,3] then
      begin
        x:=h[t,1]+dx[i]*k;
        y:=h[t,2]+dy[i]*k;
        if (x>=1) and (x<=m) and (y>=1) and (y<=n) then
          if b[x,y,i] then
          begin
            b[x,y,i]:=false;
            inc(w);
            h[w,1]:=x; h[w,2]:=y; h[w,3]:=i;
            h[w,4]:=h[t,4]+1;
            if (x=m) and (y=n) then
            begin
              writeln(h[w,4]);
              halt;
            end;
          end;
      end;
  until t>=w;
  writeln('NEVER');
end.
