const
  u: array[0..7] of integer = (0, 1, 1, 1, 0, -1, -1, -1);
  v: array[0..7] of integer = (1, 1, 0, -1, -1, -1, 0, 1);
type
  item = record
    r, c, dir, len: longint;
  end;
var
  map: array[1..100, 1..100] of integer;
  was: array[1..100, 1..100, 0..7] of boolean;
  que: array[1..100000] of item;
  n, m, i, j, head, tail, nr, nc, res: longint;
  p: item;

begin
  read(n, m);
  for i := 1 to m do
    for j := 1 to n do
      read(map[i, j]);
  head := 1;
  tail := 1;
  que[1].r := 1; que[1].c := 1; que[1].dir := -1; que[1].len := 0;
  res := -1;
  while (head <= tail) and (res = -1) do begin
    p := que[head];
    head := head + 1;
    if (p.r = m) and (p.c = n) then res := p.len;
    for i := 0 to 7 do begin
      if (p.dir >= 0) and ((i = p.dir) or (i = (p.dir + 4) mod 8)) then continue;
      nr := p.r + u[i] * map[p.r, p.c];
      nc := p.c + v[i] * map[p.r, p.c];
      if nr < 1 then nr := 1;
      if nr > m then nr := m;
      if nc < 1 then nc := 1;
      if nc > n then nc := n;
      if was[nr, nc, i] then continue;
      was[nr, nc, i] := true;
      tail := tail + 1;
      que[tail].r := nr;
      que[tail].c := nc;
      que[tail].dir := i;
      que[tail].len := p.len + 1;
    end;
  end;
  if res = -1 then writeln('NEVER') else writeln(res);
end.
