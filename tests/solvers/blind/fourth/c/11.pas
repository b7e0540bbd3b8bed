program P1301;
type
  state = record
    r, c, d: integer;
  end;
const
  oo = 1000000;
  ur: array[0..7] of integer = (-1, -1, -1, 0, 1, 1, 1, 0);
  uc: array[0..7] of integer = (-1, 0, 1, 1, 1, 0, -1, -1);
var
  map: array[1..100, 1..100] of integer;
  f: array[1..100, 1..100, 0..7] of longint;
  q: array[1..81000] of state;
  n, m, head, tail: longint;

procedure push(r, c, d, v: longint);
begin
  if (r < 1) or (r > m) or (c < 1) or (c > n) then exit;
  if f[r, c, d] <= v then exit;
  f[r, c, d] := v;
  inc(tail);
  q[tail].r := r;
  q[tail].c := c;
  q[tail].d := d;
end;

procedure init;
var i, j, k: longint;
begin
  read(n, m);
  for i := 1 to m do
    for j := 1 to n do
    begin
      read(map[i, j]);
      for k := 0 to 7 do f[i, j, k] := oo;
    end;
end;

procedure work;
var k: longint; p: state;
begin
  head := 1;
  tail := 0;
  for k := 0 to 7 do push(1, 1, k, 0);
  while head <= tail do
  begin
    p := q[head];
    inc(head);
    for k := 0 to 7 do
      if k <> p.d then
        push(p.r + ur[k] * map[p.r, p.c], p.c + uc[k] * map[p.r, p.c], k, f[p.r, p.c, p.d] + 1);
  end;
end;

procedure print;
var k, ans: longint;
begin
  ans := oo;
  for k := 0 to 7 do
    if f[m, n, k] < oo then ans := f[m, n, k];
  if ans = oo then writeln('NEVER') else writeln(ans);
end;

begin
  init;
  work;
  print;
end.
