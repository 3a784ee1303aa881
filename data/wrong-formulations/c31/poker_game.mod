param n1 >= 1, integer;
param n2 >= 1, integer;
param c1{1..n1, 1..n2};
param c2{1..n1, 1..n2};
param M := 1e3;

var x1{1..n1} >= 0, <= 1;
var x2{1..n2} >= 0, <= 1;
var w1;
var w2;
var y1{1..n1} binary;  # 1 = in the support
var y2{1..n2} binary;

minimize cost: 0;

# valid distributions
s.t. d1: sum{i in 1..n1} x1[i] = 1;
s.t. d2: sum{j in 1..n2} x2[j] = 1;

# w is an upper bound on every pure payoff
s.t. ub1{i in 1..n1}: w1 >= sum{j in 1..n2} c1[i,j]*x2[j];
s.t. ub2{j in 1..n2}: w2 >= sum{i in 1..n1} c2[i,j]*x1[i];

# ... and it is tight on the support
s.t. tight1{i in 1..n1}: w1 <= sum{j in 1..n2} c1[i,j]*x2[j] + M*(1 - y1[i]);
s.t. tight2{j in 1..n2}: w2 <= sum{i in 1..n1} c2[i,j]*x1[i] + M*(1 - y2[j]);

# support is not empty
s.t. ne1: sum{i in 1..n1} y1[i] >= 1;
s.t. ne2: sum{j in 1..n2} y2[j] >= 1;

data;
param n1 := 4;
param n2 := 4;
param c1 :
       1      2      3      4 :=
1     -1     -1      9      9
2     -6   13.5  -10.5      9
3    3.5   -5.5     18      9
4   -1.5      9   -1.5      9;
param c2 :
       1      2      3      4 :=
1     -1     -1    -10    -10
2    3.5    -15    8.5    -10
3     -6      4    -20    -10
4   -1.5    -10   -1.5    -10;
end;
