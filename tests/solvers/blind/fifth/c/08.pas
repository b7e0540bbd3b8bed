type
  rec = record
    x, y, d: integer;
  end;
const
  dx: array[1..8] of integer = (-1, -1, -1, 0, 0, 1, 1, 1);
  dy: array[1..8] of integer = (-1, 0, 1, -1, 1, 1, 0, 1);
var
  map: array[0..101, 0..101] of integer;
  f: array[0..101, 0..101, 0..8] of longint;
  q: array[0..90000] of rec;
  n, m, i, j, l, r, ans: longint;

procedure push(x, y, d, s: longint);
begin
  if (x < 1) or (y < 1) or (x > m) or (y > n) then exit;
  if f[x, y, d] <> -1 then exit;
  f[x, y, d] := s;
  r := r + 1;
  q[r].x := x;
  q[r].y := y;
  q[r].d := d;
end;

begin
  read(n, m);
  for i := 1 to m do
    for j := 1 to n do
      read(map[i, j]);
  fillchar(f, sizeof(f), 255);
  l := 1;
  r := 0;
  push(1, 1, 0, 0);
  while l <= r do
  begin
    with q[l] do
      for i := 1 to 8 do
        if i <> d then
          push(x + dx[i] * map[x, y], y + dy[i] * map[x, y], i, f[x, y, d] + 1);
    l := l + 1;
  end;
  ans := maxlongint;
  for i := 0 to 8 do
    if (f[m, n, i] <> -1) and (f[m, n, i] < ans) then ans := f[m, n, i];
  if ans = maxlongint then writeln('NEVER') else writeln(ans);
end.
