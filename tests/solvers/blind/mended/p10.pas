type
  rec = record
    r, c, d, t: longint;
  end;
var
  q: array[0..80010] of rec;
  w: array[0..101, 0..101] of longint;
  f: array[0..101, 0..101, 0..8] of boolean;
  n, m, i, j, l, h, nr, nc, nd: longint;
  now: rec;

function inside(r, c: longint): boolean;
begin
  inside := (r > 0) and (r <= m) and (c > 0) and (c <= n);
end;

begin
  readln(n, m);
  for i := 1 to m do
    for j := 1 to n do
      read(w[i, j]);
  l := 0; h := 1;
  q[1].r := 1; q[1].c := 1; q[1].d := 4; q[1].t := 0;
  repeat
    inc(l);
    now := q[l];
    if (now.r = m) and (now.c = n) then
    begin
      writeln(now.t);
      halt;
    end;
    for i := -1 to 1 do
      for j := -1 to 1 do
      begin
        nd := (i + 1) * 3 + j + 1;
        if (nd = 4) or (nd = now.d) then continue;
        nr := now.r + i * w[now.r, now.c];
        nc := now.c + j * w[now.r, now.c];
        if inside(nr, nc) and not f[nr, nc, nd] then
        begin
          f[nr, nc, nd] := true;
          inc(h);
          q[h].r := nr; q[h].c := nc;
          q[h].d := nd; q[h].t := now.t + 1;
        end;
      end;
  until l = h;
  writeln('NEVER');
end.
