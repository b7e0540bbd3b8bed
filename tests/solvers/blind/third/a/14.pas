type rec=record
       x,y,fx,fa:longint;
     end;
var n,m,l,r:longint;
    map:array[1..100,1..100] of integer;
    v:array[1..100,1..100] of set of 0..8;
    d:array[0..80100] of rec;
procedure init;
var i,j:longint;
begin
 read(n,m);
 for i:=1 to m do for j:=1 to n do read(map[i,j]);
end;
function count(p:longint):longint; {沿父节点数步数}
var s:longint;
begin
 s:=0;
 while p>1 do begin inc(s); p:=d[p].fa; end;
 exit(s);
end;
procedure go(xx,yy,k:longint);
begin
 if (xx<1)or(yy<1)or(xx>m)or(yy>n) then exit;
 if k=d[l].fx then exit;
 if (xx=d[d[l].fa].x)and(yy=d[d[l].fa].y) then exit;
 if k in v[xx,yy] then exit;
 v[xx,yy]:=v[xx,yy]+[k];
 inc(r);
 with d[r] do begin x:=xx; y:=yy; fx:=k; fa:=l; end;
end;
procedure bfs;
var p,q,s:longint;
begin
 l:=1; r:=1; d[1].x:=1; d[1].y:=1;
 while l<=r do
  begin
   p:=d[l].x; q:=d[l].y; s:=map[p,q];
   if (p=m)and(q=n) then begin writeln(count(l)); exit; end;
   go(p-s,q,1); go(p+s,q,2); go(p,q-s,3); go(p,q+s,4);
   go(p-s,q-s,5); go(p-s,q+s,6); go(p+s,q-s,7); go(p+s,q+s,8);
   inc(l);
  end;
 writeln('NEVER');
end;
begin
 init;
 bfs;
end.
