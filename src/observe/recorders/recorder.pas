{ Logs a run's probes, with the same two files as recorder.hpp. }
{$modeswitch exceptions}
const
  devilcity_no_number = -2147483647 - 1;
  devilcity_every_time = -1;
  devilcity_endless = 77;
var
  devilcity_trace: text;
  devilcity_buffer: array[0..65535] of char;
  devilcity_is_open: boolean;
  devilcity_events_left, devilcity_probe, devilcity_occurrence, devilcity_forced, devilcity_occurrences: longint;

procedure devilcity_close;
begin
  close(devilcity_trace);
end;

procedure devilcity_open;
var plan: text;
begin
  devilcity_is_open := true;
  assign(plan, 'devilcity-plan');
  reset(plan);
  read(plan, devilcity_events_left, devilcity_probe, devilcity_occurrence, devilcity_forced);
  close(plan);
  assign(devilcity_trace, 'devilcity-trace');
  settextbuf(devilcity_trace, devilcity_buffer);
  rewrite(devilcity_trace);
  exitproc := @devilcity_close;
end;

procedure devilcity_log(probe: longint; value: int64);
var numbers: array[0..1] of longint;
  bytes: string[8];
begin
  if not devilcity_is_open then devilcity_open;
  if devilcity_events_left = 0 then halt(devilcity_endless);
  dec(devilcity_events_left);
  if (value < low(longint)) or (value > high(longint)) then value := devilcity_no_number;
  numbers[0] := probe;
  numbers[1] := value;
  setlength(bytes, 8);
  move(numbers, bytes[1], 8);
  write(devilcity_trace, bytes);
end;

function devilcity_value(probe: longint; value: int64): int64; overload;
begin
  devilcity_log(probe, value);
  devilcity_value := value;
end;

function devilcity_value(probe: longint; value: boolean): boolean; overload;
begin
  devilcity_log(probe, ord(value));
  devilcity_value := value;
end;

function devilcity_literal(probe, number: longint): longint;
begin
  if not devilcity_is_open then devilcity_open;
  if probe = devilcity_probe then
  begin
    if (devilcity_occurrence = devilcity_every_time) or (devilcity_occurrence = devilcity_occurrences) then
      number := devilcity_forced;
    inc(devilcity_occurrences);
  end;
  devilcity_log(probe, number);
  devilcity_literal := number;
end;

function devilcity_decision(probe: longint; holds: boolean): boolean;
begin
  devilcity_decision := devilcity_literal(probe, ord(holds)) <> 0;
end;

procedure devilcity_mark(probe: longint);
begin
  devilcity_log(probe, 0);
end;

procedure devilcity_leave(probe: longint);
begin
  devilcity_log(probe, 1);
end;

