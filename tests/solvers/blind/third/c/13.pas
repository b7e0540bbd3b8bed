Program City;
Const
    Size = 131072;
    Inf = 1000000000;
    StepR: Array[0..7] Of Integer = (1, 1, 0, -1, -1, -1, 0, 1);
    StepC: Array[0..7] Of Integer = (0, 1, 1, 1, 0, -1, -1, -1);
Type
    TCell = Record
        Value: LongInt;
        Dist: LongInt;
        Came: Set Of 0..7;
        InQueue: Boolean;
    End;
Var
    G: Array[1..100, 1..100] Of TCell;
    QR, QC: Array[0..Size - 1] Of LongInt;
    Cols, Rows, Head, Tail: LongInt;

Procedure Init;
Var R, C: LongInt;
Begin
    Read(Cols, Rows);
    For R := 1 To Rows Do
        For C := 1 To Cols Do
        Begin
            Read(G[R, C].Value);
            G[R, C].Dist := Inf;
        End;
End;

Procedure Push(R, C: LongInt);
Begin
    If G[R, C].InQueue Then Exit;
    G[R, C].InQueue := True;
    QR[Tail] := R;
    QC[Tail] := C;
    Tail := (Tail + 1) Mod Size;
End;

Procedure Relax(R, C, D, Len: LongInt);
Begin
    If (R < 1) Or (C < 1) Or (R > Rows) Or (C > Cols) Then Exit;
    If Len < G[R, C].Dist Then
    Begin
        G[R, C].Dist := Len;
        G[R, C].Came := [D];
        Push(R, C);
    End
    Else If Len = G[R, C].Dist Then
        Include(G[R, C].Came, D);
End;

Procedure Spfa;
Var R, C, D: LongInt;
Begin
    G[1, 1].Dist := 0;
    Push(1, 1);
    While Head <> Tail Do
    Begin
        R := QR[Head];
        C := QC[Head];
        Head := (Head + 1) Mod Size;
        G[R, C].InQueue := False;
        For D := 0 To 7 Do
            If G[R, C].Came <> [D] Then
                Relax(R + StepR[D] * G[R, C].Value, C + StepC[D] * G[R, C].Value, D, G[R, C].Dist + 1);
    End;
End;

Begin
    Init;
    Spfa;
    If G[Rows, Cols].Dist = Inf Then WriteLn('NEVER')
    Else WriteLn(G[Rows, Cols].Dist);
End.
