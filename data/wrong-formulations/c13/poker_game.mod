# n = number of strategies
param n;

param A{1..n, 1..n};
param B{1..n, 1..n};
param M := 1000;

var x{1..n} >= 0;
var y{1..n} >= 0;
var bx{1..n} binary;
var bz{1..n} binary;
var u;
var v;

s.t. sumx: sum{i in 1..n} x[i] = 1;
s.t. sumy: sum{j in 1..n} y[j] = 1;
s.t. maxx{i in 1..n}: sum{j in 1..n} A[i,j]*y[j] <= u;
s.t. maxy{j in 1..n}: sum{i in 1..n} B[i,j]*x[i] <= v;
s.t. regx{i in 1..n}: sum{j in 1..n} A[i,j]*y[j] >= u - M*bx[i];
s.t. regy{j in 1..n}: sum{i in 1..n} B[i,j]*x[i] >= v - M*bz[j];
s.t. offx{i in 1..n}: x[i] <= 1 - bx[i];
s.t. offy{j in 1..n}: y[j] <= 1 - bz[j];

solve;
display x, y, u, v;

data;
param n := 4;
param A :
      1     2     3     4 :=
1    -1    -1     9     9
2    -6  13.5 -10.5     9
3   3.5  -5.5    18     9
4  -1.5     9  -1.5     9;
param B :
      1     2     3     4 :=
1    -1    -1   -10   -10
2   3.5   -15   8.5   -10
3    -6     4   -20   -10
4  -1.5   -10  -1.5   -10;
end;
