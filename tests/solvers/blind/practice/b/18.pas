var
  g:array[1..100,1..100] of byte;
  used:array[-1..1,-1..1] of boolean;
  n,m,i,j,best:longint;

procedure try1(x,y,dep:longint);
var p,q,xx,yy:longint;
begin
  if dep>=best then exit;
  if (x=m) and (y=n) then
    begin
      best:=dep;
      exit;
    end;
  for p:=1 downto -1 do
    for q:=1 downto -1 do
      if ((p<>0) or (q<>0)) and not used[p,q] then
        begin
          xx:=x+p*g[x,y];
          yy:=y+q*g[x,y];
          if (xx>0) and (xx<=m) and (yy>0) and (yy<=n) then
            begin
              used[p,q]:=true;
              try1(xx,yy,dep+1);
              used[p,q]:=false;
            end;
        end;
end;

begin
  readln(n,m);
  for i:=1 to m do
    begin
      for j:=1 to n do read(g[i,j]);
      readln;
    end;
  best:=maxlongint;
  try1(1,1,0);
  if best=maxlongint then write('NEVER') else write(best);
end.
