param m >= 2; param n >= 2;
param A{1..m,1..n}; param B{1..m,1..n};
# like p and 1-p in class: the last strategy gets whatever is left
var x{1..m-1} >= 0; var y{1..n-1} >= 0;
var a{1..m} binary; var b{1..n} binary;
var U{1..m}; var V{1..n}; var Ustar; var Vstar;
s.t. restx: sum{i in 1..m-1} x[i] <= 1;
s.t. resty: sum{j in 1..n-1} y[j] <= 1;
s.t. defU{i in 1..m}: U[i] = sum{j in 1..n-1} A[i,j]*y[j] + A[i,n]*(1 - sum{j in 1..n-1} y[j]);
s.t. defV{j in 1..n}: V[j] = sum{i in 1..m-1} B[i,j]*x[i] + B[m,j]*(1 - sum{i in 1..m-1} x[i]);
s.t. supx{i in 1..m-1}: x[i] <= a[i];
s.t. supy{j in 1..n-1}: y[j] <= b[j];
s.t. lastx: 1 - sum{i in 1..m-1} x[i] <= a[m];
s.t. lasty: 1 - sum{j in 1..n-1} y[j] <= b[n];
s.t. hiU{i in 1..m}: U[i] <= Ustar;
s.t. hiV{j in 1..n}: V[j] <= Vstar;
s.t. loU{i in 1..m}: U[i] >= Ustar - 100*(1-a[i]);
s.t. loV{j in 1..n}: V[j] >= Vstar - 100*(1-b[j]);
solve;
printf "row player:   "; printf{i in 1..m-1} " %.5f", x[i]; printf " %.5f\n", 1 - sum{i in 1..m-1} x[i];
printf "column player:"; printf{j in 1..n-1} " %.5f", y[j]; printf " %.5f\n", 1 - sum{j in 1..n-1} y[j];

data;
param m := 4; param n := 4;
param A :       1       2       3       4 :=
  1      -1      -1       9       9
  2      -6    13.5   -10.5       9
  3     3.5    -5.5      18       9
  4    -1.5       9    -1.5       9;
param B :       1       2       3       4 :=
  1      -1      -1     -10     -10
  2     3.5     -15     8.5     -10
  3      -6       4     -20     -10
  4    -1.5     -10    -1.5     -10;
end;
