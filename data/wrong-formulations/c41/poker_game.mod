# Operations Research II / lab 6

set K1;
set K2;
param F1 {K1, K2};
param F2 {K1, K2};

# maximum difference between two payoffs of a player
param D1 := (max {k in K1, l in K2} F1[k,l]) - (min {k in K1, l in K2} F1[k,l]);
param D2 := (max {k in K1, l in K2} F2[k,l]) - (min {k in K1, l in K2} F2[k,l]);

var p {K1} >= 0;
var q {K2} >= 0;
var t1;
var t2;
var delta1 {K1} binary;
var delta2 {K2} binary;
var reg1 {K1} >= 0;
var reg2 {K2} >= 0;

minimize fo: 0;

s.t. R1: sum {k in K1} p[k] = 1;
s.t. R2: sum {l in K2} q[l] = 1;
s.t. R3 {k in K1}: t1 - sum {l in K2} F1[k,l] * q[l] - reg1[k] = 0;
s.t. R4 {l in K2}: t2 - sum {k in K1} F2[k,l] * p[k] - reg2[l] = 0;
s.t. R5 {k in K1}: p[k] + delta1[k] <= 1;
s.t. R6 {l in K2}: q[l] + delta2[l] <= 1;
s.t. R7 {k in K1}: reg1[k] - D1 * delta1[k] = 0;
s.t. R8 {l in K2}: reg2[l] - D2 * delta2[l] = 0;

solve;
display p, q, t1, t2;

data;
set K1 := SS SL LS LL;
set K2 := CC CF FC FF;
param F1 :
                CC     CF     FC     FF :=
         SS     -1     -1      9      9
         SL     -6   13.5  -10.5      9
         LS    3.5   -5.5     18      9
         LL   -1.5      9   -1.5      9;
param F2 :
                CC     CF     FC     FF :=
         SS     -1     -1    -10    -10
         SL    3.5    -15    8.5    -10
         LS     -6      4    -20    -10
         LL   -1.5    -10   -1.5    -10;
end;
