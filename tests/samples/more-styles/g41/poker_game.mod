param m; param n;
param u1{i in 1..m, j in 1..n};
param u2{i in 1..m, j in 1..n};
var x{i in 1..m} <= 1;       # probabilities
var y{j in 1..n} >= 0, <= 1;
var off1{i in 1..m} binary;
var off2{j in 1..n} binary;
var U1; var U2;
maximize first_player: U1;
s.t. sumx: sum{i in 1..m} x[i] = 1;
s.t. sumy: sum{j in 1..n} y[j] = 1;
s.t. offx{i in 1..m}: x[i] <= 1 - off1[i];
s.t. offy{j in 1..n}: y[j] <= 1 - off2[j];
s.t. brx{i in 1..m}: U1 >= sum{j in 1..n} u1[i,j]*y[j];
s.t. bry{j in 1..n}: U2 >= sum{i in 1..m} u2[i,j]*x[i];
s.t. regx{i in 1..m}: U1 - sum{j in 1..n} u1[i,j]*y[j] <= 40*off1[i];
s.t. regy{j in 1..n}: U2 - sum{i in 1..m} u2[i,j]*x[i] <= 40*off2[j];

data;
param m := 4;
param n := 4;
param u1:
         1      2      3      4 :=
  1     -1     -1      9      9
  2     -6   13.5  -10.5      9
  3    3.5   -5.5     18      9
  4   -1.5      9   -1.5      9 ;
param u2:
         1      2      3      4 :=
  1     -1     -1    -10    -10
  2    3.5    -15    8.5    -10
  3     -6      4    -20    -10
  4   -1.5    -10   -1.5    -10 ;
end;
