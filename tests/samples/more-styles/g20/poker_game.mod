param m; param n;
# rows 1..m: player 1's payoffs; rows m+1..2m: player 2's payoffs
param P{1..2*m, 1..n};
param A{i in 1..m, j in 1..n} := P[i,j];
param B{i in 1..m, j in 1..n} := P[m+i,j];
var alpha; var beta;
var s{1..m} binary; var t{1..n} binary;
var x{1..m} >= 0; var y{1..n} >= 0;
minimize z: alpha;
s.t. e1: sum{i in 1..m} x[i] = 1;
s.t. e2: sum{j in 1..n} y[j] = 1;
s.t. e3{i in 1..m}: x[i] <= s[i];
s.t. e4{j in 1..n}: y[j] <= t[j];
s.t. e5{i in 1..m}: alpha >= sum{j in 1..n} A[i,j]*y[j];
s.t. e6{j in 1..n}: beta >= sum{i in 1..m} B[i,j]*x[i];
s.t. e7{i in 1..m}: alpha <= sum{j in 1..n} A[i,j]*y[j] + 64*(1-s[i]);
s.t. e8{j in 1..n}: beta <= sum{i in 1..m} B[i,j]*x[i] + 64*(1-t[j]);

data;
param m := 4;
param n := 4;
param P :
         1      2      3      4 :=
  1     -1     -1      9      9
  2     -6   13.5  -10.5      9
  3    3.5   -5.5     18      9
  4   -1.5      9   -1.5      9
  5     -1     -1    -10    -10
  6    3.5    -15    8.5    -10
  7     -6      4    -20    -10
  8   -1.5    -10   -1.5    -10;
end;
