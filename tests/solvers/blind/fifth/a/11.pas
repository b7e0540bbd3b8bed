Program P1301;
Type
  Rec = Record
    r, c, d : Longint;
  End;
Const
  Go : Array[1..8, 1..2] Of Longint =
    ((-1,0),(-1,1),(0,1),(1,1),(1,0),(1,-1),(0,-1),(-1,-1));
Var
  Map : Array[1..100, 1..100] Of Longint;
  Dist : Array[1..100, 1..100, 0..8] Of Longint;
  Q : Array[1..80010] Of Rec;
  N, M, Head, Tail, Best, i, j : Longint;

Procedure Push(r, c, d, s : Longint);
Begin
  If (r < 1) Or (r > M) Or (c < 1) Or (c > N) Then Exit;
  If Dist[r, c, d] >= 0 Then Exit;
  Dist[r, c, d] := s;
  Inc(Tail);
  Q[Tail].r := r;
  Q[Tail].c := c;
  Q[Tail].d := d;
End;

Begin
  Read(N, M);
  For i := 1 To M Do
    For j := 1 To N Do
      Read(Map[i, j]);
  FillChar(Dist, SizeOf(Dist), 255);
  Head := 1;
  Tail := 0;
  Push(1, 1, 0, 0);
  While Head <= Tail Do
  Begin
    With Q[Head] Do
      For i := 1 To 8 Do
        If i <> d Then
          Push(r + Go[i, 1] * Map[r, c], c + Go[i, 2] * Map[r, c], i, Dist[r, c, d] + 1);
    Inc(Head);
  End;
  Best := MaxLongint;
  For i := 0 To 8 Do
    If (Dist[M, N, i] >= 0) And (Dist[M, N, i] < Best) Then
      Best := Dist[N, M, i];
  If Best = MaxLongint Then WriteLn('NEVER')
  Else WriteLn(Best);
End.
