/* Formulation 2 in the AAAI paper: every profile is feasible and
   the objective is zero exactly at an equilibrium. */
set S; set T;
param G{S,T}; param H{S,T};
param UG := 1 + max{s in S, t in T} G[s,t] - min{s in S, t in T} G[s,t];
param UH := 1 + max{s in S, t in T} H[s,t] - min{s in S, t in T} H[s,t];
var p{S} >= 0; var q{T} >= 0;
var r1{S} >= 0; var r2{T} >= 0;
var f1{S}; var f2{T};
var b1{S} binary; var b2{T} binary;
var u1;
var u2;
minimize penalty: sum{s in S} (f1[s] - UG*b1[s]) + sum{t in T} (f2[t] - UH*b2[t]);
s.t. P1: sum{s in S} p[s] = 1;
s.t. P2: sum{t in T} q[t] = 1;
s.t. R1{s in S}: r1[s] = u1 - sum{t in T} G[s,t]*q[t];
s.t. R2{t in T}: r2[t] = u2 - sum{s in S} H[s,t]*p[s];
s.t. Z1{s in S}: p[s] <= 1 - b1[s];
s.t. Z2{t in T}: q[t] <= 1 - b2[t];
s.t. F1{s in S}: f1[s] >= r1[s];
s.t. F2{t in T}: f2[t] >= r2[t];
s.t. E1{s in S}: f1[s] >= UG*b1[s];
s.t. E2{t in T}: f2[t] >= UH*b2[t];

data;
set S := SS SL LS LL;
set T := CC CF FC FF;
param G :    CC    CF    FC    FF :=
  SS    -1    -1     9     9
  SL    -6  13.5 -10.5     9
  LS   3.5  -5.5    18     9
  LL  -1.5     9  -1.5     9;
param H :    CC    CF    FC    FF :=
  SS    -1    -1   -10   -10
  SL   3.5   -15   8.5   -10
  LS    -6     4   -20   -10
  LL  -1.5   -10  -1.5   -10;
end;
