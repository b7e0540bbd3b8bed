type rec=record
       x,y,f,t:longint;
     end;
const dx:array[1..8] of integer=(-1,-1,-1,0,0,1,1,1);
      dy:array[1..8] of integer=(-1,0,1,-1,1,-1,0,1);
var map:array[0..101,0..101] of longint;
    used:array[0..101,0..101,0..8] of boolean;
    q:array[1..100000] of rec;
    n,m,i,j,l,r,xx,yy:longint;
begin
  read(n,m);
  for i:=1 to m do
    for j:=1 to n do read(map[i,j]);
  fillchar(used,sizeof(used),false);
  l:=1; r:=1;
  q[1].x:=1; q[1].y:=1; q[1].f:=0; q[1].t:=0;
  while l<=r do
    begin
      if (q[l].x=m) and (q[l].y=n) then
        begin
          writeln(q[l].t);
          halt;
        end;
      for i:=1 to 8 do
        begin
          xx:=q[l].x+dx[i]*map[q[l].x,q[l].y];
          yy:=q[l].y+dy[i]*map[q[l].x,q[l].y];
          if (xx<1) or (xx>m) or (yy<1) or (yy>n) then continue;
          if (i=q[l].f) or used[xx,yy,i] then continue;
          used[xx,yy,i]:=true;
          inc(r);
          q[r].x:=xx;
          q[r].y:=yy;
          q[r].f:=j;
          q[r].t:=q[l].t+1;
        end;
      inc(l);
    end;
  writeln('NEVER');
end.
