program p1301;
const
  dx:array[0..7] of longint=(0,1,1,1,0,-1,-1,-1);
  dy:array[0..7] of longint=(1,1,0,-1,-1,-1,0,1);
  maxq=10010;
var
  a:array[1..100,1..100] of longint;
  b:array[1..100,1..100,0..7] of boolean;
  x,y,f,s:array[1..maxq] of longint;
  n,m,i,j,h,t,nx,ny:longint;
begin
  readln(n,m);
  for i:=1 to m do
    for j:=1 to n do read(a[i,j]);
  fillchar(b,sizeof(b),false);
  h:=0; t:=1;
  x[1]:=1; y[1]:=1; f[1]:=0; s[1]:=0;
  while h<t do
  begin
    inc(h);
    if (x[h]=m) and (y[h]=n) then
    begin
      writeln(s[h]);
      halt;
    end;
    for i:=0 to 7 do
      if i<>f[h] then
      begin
        nx:=x[h]+dx[i]*a[x[h],y[h]];
        ny:=y[h]+dy[i]*a[x[h],y[h]];
        if (nx>=1) and (nx<=m) and (ny>=1) and (ny<=n) then
          if not b[nx,ny,i] then
          begin
            b[nx,ny,i]:=true;
            inc(t);
            x[t]:=nx; y[t]:=ny; f[t]:=i; s[t]:=s[h]+1;
          end;
      end;
  end;
  writeln('NEVER');
end.
