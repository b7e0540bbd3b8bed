program devilcity;
type
  cell = record
    r, c, used, len: longint;
  end;
const
  mr: array[0..7] of integer = (0, 1, 1, 1, 0, -1, -1, -1);
  mc: array[0..7] of integer = (1, 1, 0, -1, -1, -1, 0, 1);
var
  field: array[0..99, 0..99] of integer;
  was: array[0..99, 0..99, 0..255] of boolean;
  list: array[0..2600000] of cell;
  w, h, i, j, first, last: longint;
  cur: cell;

procedure add(r, c, used, len: longint);
begin
  if (r < 0) or (c < 0) or (r >= h) or (c >= w) then exit;
  if was[r, c, used] then exit;
  was[r, c, used] := true;
  list[last].r := r;
  list[last].c := c;
  list[last].used := used;
  list[last].len := len;
  last := last + 1;
end;

begin
  read(w, h);
  for i := 0 to h - 1 do
    for j := 0 to w - 1 do
      read(field[i, j]);
  first := 0;
  last := 0;
  add(0, 0, 0, 0);
  while first < last do
  begin
    cur := list[first];
    first := first + 1;
    if (cur.r = h - 1) and (cur.c = w - 1) then
    begin
      writeln(cur.len);
      exit;
    end;
    j := field[cur.r, cur.c];
    for i := 0 to 7 do
      if (cur.used and (1 shl i)) = 0 then
        add(cur.r + mr[i] * j, cur.c + mc[i] * j, 1 shl i, cur.len + 1);
  end;
  writeln('NEVER');
end.
