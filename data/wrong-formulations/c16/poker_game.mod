# Pairwise version: no utility variables needed.
# A strategy that is used must do at least as well as every alternative.

set I;
set J;
param A{I,J};
param B{I,J};
param M := 1 + max{i in I, j in J} 2*max(abs(A[i,j]), abs(B[i,j]));

var x{I} >= 0;
var y{J} >= 0;
var s{I} binary;   # used?
var t{J} binary;

s.t. px: sum{i in I} x[i] = 1;
s.t. py: sum{j in J} y[j] = 1;

s.t. usex{i in I}: x[i] <= s[i];
s.t. usey{j in J}: y[j] <= t[j];

s.t. nodev1{i in I, k in I: k != i}:
       sum{j in J} A[i,j]*y[j]
    >= sum{j in J} A[k,j]*y[j] - M*(1 - s[k]);

s.t. nodev2{j in J, l in J: l != j}:
       sum{i in I} B[i,j]*x[i]
    >= sum{i in I} B[i,l]*x[i] - M*(1 - t[l]);

solve;

printf "payoffs: %g %g\n", sum{i in I, j in J} x[i]*A[i,j]*y[j], sum{i in I, j in J} x[i]*B[i,j]*y[j];
display x, y;

data;
set I := SS SL LS LL;
set J := CC CF FC FF;
param : A B :=
  SS CC      -1      -1
  SS CF      -1      -1
  SS FC       9     -10
  SS FF       9     -10
  SL CC      -6     3.5
  SL CF    13.5     -15
  SL FC   -10.5     8.5
  SL FF       9     -10
  LS CC     3.5      -6
  LS CF    -5.5       4
  LS FC      18     -20
  LS FF       9     -10
  LL CC    -1.5    -1.5
  LL CF       9     -10
  LL FC    -1.5    -1.5
  LL FF       9     -10;
end;
