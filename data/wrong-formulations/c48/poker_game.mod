# All strategies go in one set so every variable is declared once.
set S1;
set S2;
set S := S1 union S2;
check card(S1 inter S2) = 0;

param A{S1, S2};
param B{S1, S2};
param owner{s in S} := if s in S1 then 1 else 2;
param M := 100;

var p{S} >= 0;
var e{S};
var r{S} >= 0;
var b{S} binary;
var u{1..2};

s.t. probability: sum{s in S} p[s] = 1;

s.t. expected1{s in S1}: e[s] = sum{t in S2} A[s,t] * p[t];
s.t. expected2{t in S2}: e[t] = sum{s in S1} B[s,t] * p[s];

s.t. regret{s in S}: r[s] = u[owner[s]] - e[s];
s.t. either{s in S}: p[s] <= 1 - b[s];
s.t. orelse{s in S}: r[s] <= M * b[s];

solve;

printf{s in S} "player %d  %s  %.4f  (regret %.3f)\n", owner[s], s, p[s], r[s];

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
