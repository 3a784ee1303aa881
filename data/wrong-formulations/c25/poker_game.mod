# 1=SS 2=SL 3=LS 4=LL   (player 1)
# 1=CC 2=CF 3=FC 4=FF   (player 2)
set I := 1..4;
set J := 1..4;

param A{I,J};
param B{I,J};

var x{I} >= 0;
var y{J} >= 0;
var u;
var v;
var slack1{I} >= 0;
var slack2{J} >= 0;
var k1{I} binary;
var k2{J} binary;

maximize payoff: u;

s.t. xs: sum{i in I} x[i] = 1;
s.t. ys: sum{j in J} y[j] = 1;
s.t. row{i in I}: sum{j in J} A[i,j]*y[j] + slack1[i] = u;
s.t. col{j in J}: sum{i in I} B[i,j]*x[i] + slack2[j] = v;
s.t. xk{i in I}: x[i] <= k1[i];
s.t. yk{j in J}: y[j] <= k2[j];
s.t. sk1{i in I}: slack1[i] <= 100*(1-k1[i]);
s.t. sk2{j in J}: slack2[j] <= 100*(1-k2[j]);

solve;
display x,y,u,v;

data;
param A:
      1     2     3     4 :=
1    -1    -1     9     9
2    -6  13.5 -10.5     9
3   3.5  -5.5    18     9
4  -1.5     9  -1.5     9;
param B:
      1     2     3     4 :=
1    -1    -1   -10   -10
2   3.5   -15   8.5   -10
3    -6     4   -20   -10
4  -1.5   -10  -1.5   -10;
end;
