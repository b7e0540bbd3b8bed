Program Devil;

Type
   TCell = Record
      Value : Integer;
      Steps : Array[0..8] Of LongInt;
   End;

Var
   Pole : Array[1..100, 1..100] Of TCell;
   N, M, I, J, K : Integer;
   Wave, Answer : LongInt;
   Changed : Boolean;

Procedure TryJump(R, C, Last, Dir, DR, DC : Integer);
Var
   NewR, NewC, Len : Integer;
Begin
   If Dir = Last Then Exit;
   Len := Pole[R, C].Value - 1;
   NewR := R + DR * Len;
   NewC := C + DC * Len;
   If (NewR < 1) Or (NewR > M) Then Exit;
   If (NewC < 1) Or (NewC > N) Then Exit;
   If Pole[NewR, NewC].Steps[Dir] = -1 Then
   Begin
      Pole[NewR, NewC].Steps[Dir] := Wave + 1;
      Changed := True;
   End;
End;

Procedure Spread(R, C, Last : Integer);
Begin
   TryJump(R, C, Last, 1, -1, 0);
   TryJump(R, C, Last, 2, 1, 0);
   TryJump(R, C, Last, 3, 0, -1);
   TryJump(R, C, Last, 4, 0, 1);
   TryJump(R, C, Last, 5, -1, -1);
   TryJump(R, C, Last, 6, -1, 1);
   TryJump(R, C, Last, 7, 1, -1);
   TryJump(R, C, Last, 8, 1, 1);
End;

Function ExitSteps : LongInt;
Var
   D : Integer;
   Res : LongInt;
Begin
   Res := -1;
   For D := 0 To 8 Do
      If Pole[M, N].Steps[D] <> -1 Then
         If (Res = -1) Or (Pole[M, N].Steps[D] < Res) Then
            Res := Pole[M, N].Steps[D];
   ExitSteps := Res;
End;

Begin
   Read(N, M);
   For I := 1 To M Do
      For J := 1 To N Do
      Begin
         Read(Pole[I, J].Value);
         For K := 0 To 8 Do
            Pole[I, J].Steps[K] := -1;
      End;
   Pole[1, 1].Steps[0] := 0;
   Wave := 0;
   Changed := True;
   While Changed And (ExitSteps = -1) Do
   Begin
      Changed := False;
      For I := 1 To M Do
         For J := 1 To N Do
            For K := 0 To 8 Do
               If Pole[I, J].Steps[K] = Wave Then
                  Spread(I, J, K);
      Wave := Wave + 1;
   End;
   Answer := ExitSteps;
   If Answer = -1 Then
      WriteLn('NEVER')
   Else
      WriteLn(Answer);
End.
