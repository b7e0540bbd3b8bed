program castle;
type node=record r,c,dir:longint; end;
const dr:array[0..7] of longint=(0,1,1,1,0,-1,-1,1);
      dc:array[0..7] of longint=(1,1,0,-1,-1,-1,0,1);
var g:array[0..99,0..99] of longint;
    f:array[0..99,0..99,0..8] of longint;
    q:array[0..80005] of node;
    u:node; n,m,r,c,k,head,tail:longint;
begin
  read(n,m);
  for r:=0 to m-1 do for c:=0 to n-1 do read(g[r,c]);
  fillchar(f,sizeof(f),255);
  q[0].dir:=8; f[0,0,8]:=0; head:=0; tail:=1;
  repeat
    u:=q[head]; inc(head);
    if (u.r=m-1) and (u.c=n-1) then begin writeln(f[u.r,u.c,u.dir]); exit; end;
    for k:=0 to 7 do begin
      r:=u.r+dr[k]*g[u.r,u.c]; c:=u.c+dc[k]*g[u.r,u.c];
      if (k=u.dir) or (r<0) or (c<0) or (r>=m) or (c>=n) then continue;
      if f[r,c,k]>=0 then continue;
      f[r,c,k]:=f[u.r,u.c,u.dir]+1;
      q[tail].r:=r; q[tail].c:=c; q[tail].dir:=k; inc(tail);
    end;
  until head=tail;
  writeln('NEVER');
end.
