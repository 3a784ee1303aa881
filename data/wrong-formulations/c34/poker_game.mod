/* Bimatrix game, Nash equilibrium */

set S1;
set S2;
param A{S1,S2};
param B{S1,S2};
param M := 100;

var x{S1} >= 0;
var y{S2} >= 0;
var U1;           /* payoff in equilibrium */
var U2;
var R1{S1} >= 0;
var R2{S2} >= 0;
var B1{S1} binary;
var B2{S2} binary;

maximize Obj: U1 + U2;

s.t. SumX: sum{i in S1} x[i] = 1;
s.t. SumY: sum{j in S2} y[j] = 1;

s.t. Payoff1: U1 = sum{i in S1} sum{j in S2}
                   x[i] * A[i,j] * y[j];
s.t. Payoff2: U2 = sum{i in S1} sum{j in S2}
                   x[i] * B[i,j] * y[j];

s.t. Regret1{i in S1}: R1[i] = U1 - sum{j in S2} A[i,j] * y[j];
s.t. Regret2{j in S2}: R2[j] = U2 - sum{i in S1} B[i,j] * x[i];

s.t. Zero1{i in S1}: x[i] <= 1 - B1[i];
s.t. Zero2{j in S2}: y[j] <= 1 - B2[j];
s.t. Big1{i in S1}: R1[i] <= M * B1[i];
s.t. Big2{j in S2}: R2[j] <= M * B2[j];

solve;
display x, y, U1, U2;

data;
set S1 := SS SL LS LL;
set S2 := CC CF FC FF;
param A :
       CC     CF     FC     FF :=
SS     -1     -1      9      9
SL     -6   13.5  -10.5      9
LS    3.5   -5.5     18      9
LL   -1.5      9   -1.5      9;
param B :
       CC     CF     FC     FF :=
SS     -1     -1    -10    -10
SL    3.5    -15    8.5    -10
LS     -6      4    -20    -10
LL   -1.5    -10   -1.5    -10;
end;
