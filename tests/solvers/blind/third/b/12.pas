program castle;
const
  dx: array[1..8] of longint = (-1, -1, 0, 1, 1, 1, 0, -1);
  dy: array[1..8] of longint = (0, 1, 1, 1, 0, -1, -1, -1);
var
  a: array[1..100, 1..100] of longint;
  b: array[1..100, 1..100, 1..8] of boolean;
  q: array[1..80010, 1..4] of longint;
  n, m, h, t: longint;

procedure init;
var
  i, j: longint;
begin
  readln(n, m);
  for i := 1 to m do
    for j := 1 to n do
      read(a[i, j]);
  fillchar(b, sizeof(b), false);
end;

function ok(x, y: longint): boolean;
begin
  ok := true;
  if (x < 1) or (x > m) then ok := false;
  if (y < 1) or (y > n) then ok := false;
end;

procedure put(x, y, f, s: longint);
begin
  inc(t);
  q[t, 1] := x;
  q[t, 2] := y;
  q[t, 3] := f;
  q[t, 4] := s;
end;

procedure work;
var
  i, x, y: longint;
begin
  h := 1;
  t := 0;
  put(1, 1, 0, 0);
  repeat
    if (q[h, 1] = m) and (q[h, 2] = n) then
    begin
      writeln(q[h, 4]);
      halt;
    end;
    for i := 1 to 8 do
      if i <> q[h, 3] then
      begin
        x := q[h, 1] + dx[i] * a[q[h, 1], q[h, 2]];
        y := q[h, 2] + dy[i] * a[q[h, 1], q[h, 2]];
        if ok(x, y) then
          if not b[x, y, i] then
          begin
            b[x, y, i] := true;
            put(x, y, i, q[h, 4] + 1);
          end;
      end;
    inc(h);
  until h >= t;
end;

begin
  init;
  work;
  writeln('NEVER');
end.
