Program Devil;
Const
  Big = 1000000;
  Go : Array[1..8, 1..2] Of Integer =
    ((-1,-1), (-1,0), (-1,1), (0,-1), (0,1), (1,-1), (1,0), (1,1));
Type
  Rec = Record
    r, c, w : Integer;
  End;
Var
  Map : Array[1..100, 1..100] Of Integer;
  F : Array[1..100, 1..100, 0..8] Of LongInt;
  List : Array[1..80010] Of Rec;
  N, M : Integer;

Procedure Init;
Var i, j, k : Integer;
Begin
  Read(N, M);
  For i := 1 To M Do
    For j := 1 To N Do
    Begin
      Read(Map[i, j]);
      For k := 0 To 8 Do F[i, j, k] := Big;
    End;
End;

Procedure Bfs;
Var
  Open, Closed : LongInt;
  k : Integer;
  p, q : Rec;
Begin
  List[1].r := 1; List[1].c := 1; List[1].w := 0;
  F[1, 1, 0] := 0;
  Closed := 0; Open := 1;
  Repeat
    Inc(Closed);
    p := List[Closed];
    For k := 1 To 8 Do
    Begin
      q.r := p.r + Go[k, 1] * Map[p.r, p.c];
      q.c := p.c + Go[k, 2] * Map[p.r, p.c];
      q.w := k;
      If (k <> p.w) And (q.r > 0) And (q.r <= M) And (q.c > 0) And (q.c <= N) Then
        If F[q.r, q.c, k] = Big Then
        Begin
          F[q.r, q.c, k] := F[p.r, p.c, p.w] + 1;
          Inc(Open);
          List[Open] := q;
        End;
    End;
  Until Closed >= Open;
End;

Procedure Print;
Var k, Min : LongInt;
Begin
  Min := Big;
  For k := 0 To 7 Do
    If F[M, N, k] < Min Then Min := F[M, N, k];
  If Min = Big Then WriteLn('NEVER') Else WriteLn(Min);
End;

Begin
  Init;
  Bfs;
  Print;
End.
