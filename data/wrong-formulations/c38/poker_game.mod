# Poker game - MIP formulation
# Variables: p,q probabilities; u,v payoffs; r,s regrets; b,c binaries

set I;
set J;
param A{I,J};
param B{I,J};
param U;

var p{I} >= 0;
var q{J} >= 0;
var u;
var v;
var r{I} >= 0;
var s{J} >= 0;
var b{I} binary;
var c{J} binary;

maximize Z: u + v;

subject to
C1: sum{i in I} p[i] = 1;
C2: sum{j in J} q[j] = 1;
C3{i in I}: r[i] = u - sum{j in J} A[i,j]*q[j];
C4{j in J}: s[j] = v - sum{i in I} B[i,j]*p[i];
C5{i in I}: r[i] <= U*b[i];
C6{j in J}: s[j] <= U*c[j];
C7: p[i] <= 1 - b[i];
C8: q[j] <= 1 - c[j];

data;
set I := SS SL LS LL;
set J := CC CF FC FF;
param U := 28.5;
param A:
       CC     CF     FC     FF :=
SS     -1     -1      9      9
SL     -6   13.5  -10.5      9
LS    3.5   -5.5     18      9
LL   -1.5      9   -1.5      9;
param B:
       CC     CF     FC     FF :=
SS     -1     -1    -10    -10
SL    3.5    -15    8.5    -10
LS     -6      4    -20    -10
LL   -1.5    -10   -1.5    -10;
end;
