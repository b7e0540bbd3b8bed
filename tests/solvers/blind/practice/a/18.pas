Program city;
Var
  a:Array[1..100,1..100] Of Integer;
  f:Array[1..100,1..100,-1..1,-1..1] Of Boolean;
  x,y,lx,ly,dep:Array[1..80010] Of Longint;
  n,m,i,j,l,r,px,py,nx,ny,ans:Longint;
Begin
  Readln(m,n);
  For i:=1 To n Do
    For j:=1 To m Do Read(a[i,j]);
  l:=1; r:=1; ans:=-1;
  x[1]:=1; y[1]:=1;
  While l<=r Do
  Begin
    If (x[l]=n) And (y[l]=m) Then
    Begin
      ans:=dep[l];
      Break;
    End;
    For i:=-1 To 1 Do
      For j:=-1 To 1 Do
      Begin
        If (i=0) And (j=0) Then Continue;
        px:=i*a[x[l],y[l]];
        py:=j*a[x[l],y[l]];
        If (px=lx[l]) And (py=ly[l]) Then Continue;
        nx:=x[l]+px; ny:=y[l]+py;
        If (nx<1) Or (nx>n) Or (ny<1) Or (ny>m) Then Continue;
        If f[nx,ny,i,j] Then Continue;
        f[nx,ny,i,j]:=True;
        r:=r+1;
        x[r]:=nx; y[r]:=ny;
        lx[r]:=px; ly[r]:=py;
        dep[r]:=dep[l]+1;
      End;
    l:=l+1;
  End;
  If ans=-1 Then Writeln('NEVER') Else Writeln(ans);
End.
