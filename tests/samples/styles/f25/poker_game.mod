param n1; param n2;
param u1{1..n1,1..n2}; param u2{1..n1,1..n2};
var p1{1..n1} >= 0; var p2{1..n2} >= 0;
var used{1..max(n1,n2)} binary;   # is strategy k in the support
var e1; var e2;
s.t. sum1: sum{i in 1..n1} p1[i] = 1;
s.t. sum2: sum{j in 1..n2} p2[j] = 1;
s.t. use1{i in 1..n1}: p1[i] <= used[i];
s.t. use2{j in 1..n2}: p2[j] <= used[j];
s.t. up1{i in 1..n1}: sum{j in 1..n2} u1[i,j]*p2[j] <= e1;
s.t. up2{j in 1..n2}: sum{i in 1..n1} u2[i,j]*p1[i] <= e2;
s.t. dn1{i in 1..n1}: sum{j in 1..n2} u1[i,j]*p2[j] >= e1 - 1000*(1-used[i]);
s.t. dn2{j in 1..n2}: sum{i in 1..n1} u2[i,j]*p1[i] >= e2 - 1000*(1-used[j]);

data;
# 1=LL 2=LS 3=SL 4=SS ; 1=CC 2=CF 3=FC 4=FF
param n1 := 4; param n2 := 4;
param u1 :      1      2      3      4 :=
  1   -1.5      9   -1.5      9
  2    3.5   -5.5     18      9
  3     -6   13.5  -10.5      9
  4     -1     -1      9      9;
param u2 :      1      2      3      4 :=
  1   -1.5    -10   -1.5    -10
  2     -6      4    -20    -10
  3    3.5    -15    8.5    -10
  4     -1     -1    -10    -10;
end;
