# Homework 4 - Nash equilibrium as a MIP
# Formulation 1 of Sandholm, Gilpin & Conitzer (2005)

set S1;   # strategies of player 1
set S2;   # strategies of player 2

param A{S1, S2};
param B{S1, S2};
param M := 100;

var x{S1} >= 0;
var y{S2} >= 0;
var us1{S1} >= 0;
var us2{S2} >= 0;
var u1 >= 0;
var u2 >= 0;
var r1{S1} >= 0;
var r2{S2} >= 0;
var b1{S1} binary;
var b2{S2} binary;

maximize welfare: u1 + u2;

s.t. prob1: sum{i in S1} x[i] = 1;
s.t. prob2: sum{j in S2} y[j] = 1;
s.t. util1{i in S1}: us1[i] = sum{j in S2} A[i,j]*y[j];
s.t. util2{j in S2}: us2[j] = sum{i in S1} B[i,j]*x[i];
s.t. best1{i in S1}: u1 >= us1[i];
s.t. best2{j in S2}: u2 >= us2[j];
s.t. reg1{i in S1}: r1[i] = u1 - us1[i];
s.t. reg2{j in S2}: r2[j] = u2 - us2[j];
s.t. supp1{i in S1}: x[i] <= 1 - b1[i];
s.t. supp2{j in S2}: y[j] <= 1 - b2[j];
s.t. bigM1{i in S1}: r1[i] <= M*b1[i];
s.t. bigM2{j in S2}: r2[j] <= M*b2[j];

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
