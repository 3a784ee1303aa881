param m := 4;
param n := 4;
param a{1..m,1..n};
param b{1..m,1..n};

var x{1..m} >= 0;
var y{1..n} >= 0;
var v1;
var v2;
var r1{1..m};
var r2{1..n};
var z1{1..m} binary;
var z2{1..n} binary;

maximize v: v1+v2;

s.t. e1: sum{i in 1..m} x[i] = 1;
s.t. e2: sum{j in 1..n} y[j] = 1;
s.t. e3{i in 1..m}: r1[i] = v1 - sum{j in 1..n} a[i,j]*y[j];
s.t. e4{j in 1..n}: r2[j] = v2 - sum{i in 1..m} b[i,j]*x[i];
s.t. e5{i in 1..m}: x[i] <= 1-z1[i];
s.t. e6{j in 1..n}: y[j] <= 1-z2[j];
s.t. e7{i in 1..m}: r1[i] <= 100*z1[i];
s.t. e8{j in 1..n}: r2[j] <= 100*z2[j];

solve;
printf "SS SL LS LL: "; printf{i in 1..m} "%.3f ", x[i];
printf "\nCC CF FC FF: "; printf{j in 1..n} "%.3f ", y[j];
printf "\n";

data;
param a:
      1     2     3     4 :=
1    -1    -1     9     9
2    -6  13.5 -10.5     9
3   3.5  -5.5    18     9
4  -1.5     9  -1.5     9;
param b:
      1     2     3     4 :=
1    -1    -1   -10   -10
2   3.5   -15   8.5   -10
3    -6     4   -20   -10
4  -1.5   -10  -1.5   -10;
end;
