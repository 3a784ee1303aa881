# In a mixed strategy equilibrium each player randomises so that the
# opponent is indifferent between her pure strategies (Osborne ch. 4).
# So the regret of every strategy has to be zero.

set Actions1;
set Actions2;

param u1 {Actions1, Actions2};
param u2 {Actions1, Actions2};

var p {Actions1} >= 0, <= 1;
var q {Actions2} >= 0, <= 1;
var E1;
var E2;
var regret1 {Actions1} >= 0;
var regret2 {Actions2} >= 0;

maximize Utility: E1 + E2;

s.t. Probabilities1: sum {a in Actions1} p[a] = 1;
s.t. Probabilities2: sum {b in Actions2} q[b] = 1;

s.t. Regret1 {a in Actions1}: regret1[a] = E1 - sum {b in Actions2} q[b] * u1[a,b];
s.t. Regret2 {b in Actions2}: regret2[b] = E2 - sum {a in Actions1} p[a] * u2[a,b];

s.t. Indifferent1 {a in Actions1}: regret1[a] = 0;
s.t. Indifferent2 {b in Actions2}: regret2[b] = 0;

solve;
display p, q, E1, E2;

data;

set Actions1 := SS SL LS LL;
set Actions2 := CC CF FC FF;

param u1 :
        CC      CF      FC      FF :=
SS      -1      -1       9       9
SL      -6    13.5   -10.5       9
LS     3.5    -5.5      18       9
LL    -1.5       9    -1.5       9 ;

param u2 :
        CC      CF      FC      FF :=
SS      -1      -1     -10     -10
SL     3.5     -15     8.5     -10
LS      -6       4     -20     -10
LL    -1.5     -10    -1.5     -10 ;

end;
