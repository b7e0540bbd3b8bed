const dx:array[1..8] of longint=(-1,-1,0,1,1,1,0,-1);
      dy:array[1..8] of longint=(0,1,1,1,0,-1,-1,1);
var a:array[1..100,1..100] of longint;
    v:array[1..100,1..100,0..8] of boolean;
    qx,qy,qd,qs:array[1..90000] of longint;
    n,m,i,j,h,t,x,y:longint;
begin
  read(m,n);
  for i:=1 to n do for j:=1 to m do read(a[i,j]);
  h:=1;t:=1;qx[1]:=1;qy[1]:=1;qd[1]:=0;qs[1]:=0;
  while h<=t do begin
    if (qx[h]=n) and (qy[h]=m) then begin writeln(qs[h]);halt;end;
    for i:=1 to 8 do if i<>qd[h] then begin
      x:=qx[h]+dx[i]*a[qx[h],qy[h]];
      y:=qy[h]+dy[i]*a[qx[h],qy[h]];
      if (x>=1) and (x<=n) and (y>=1) and (y<=m) then
        if not v[x,y,i] then begin
          v[x,y,i]:=true;
          inc(t);qx[t]:=x;qy[t]:=y;qd[t]:=i;qs[t]:=qs[h]+1;
        end;
    end;
    inc(h);
  end;
  writeln('NEVER');
end.
