param H, integer; param W, integer;
param L{1..H,1..W}, integer;
param Rt{1..H,1..W}, integer;
var r{1..H} >= 0; var c{1..W} >= 0;
var ur; var uc;
var zr{1..H} binary; var zc{1..W} binary;
minimize nothing: 0*ur;
s.t. q1: sum{i in 1..H} r[i] = 1;
s.t. q2{i in 1..H}: r[i] <= zr[i];
s.t. q3{i in 1..H}: sum{j in 1..W} c[j]*L[i,j] <= ur;
s.t. q4{i in 1..H}: sum{j in 1..W} c[j]*L[i,j] + 64 >= ur + 64*zr[i];
s.t. q5: sum{j in 1..W} c[j] = 1;
s.t. q6{j in 1..W}: c[j] <= zc[j];
s.t. q7{j in 1..W}: sum{i in 1..H} r[i]*Rt[i,j] <= uc;
s.t. q8{j in 1..W}: sum{i in 1..H} r[i]*Rt[i,j] + 64 >= uc + 64*zc[j];

data;
param H 4; param W 4;
param L :     1     2     3     4 :=
  1    -1    -1     9     9
  2    -6    14   -11     9
  3     4    -6    18     9
  4    -2     9    -2     9;
param Rt :     1     2     3     4 :=
  1    -1    -1   -10   -10
  2     4   -15     9   -10
  3    -6     4   -20   -10
  4    -2   -10    -2   -10;
end;
