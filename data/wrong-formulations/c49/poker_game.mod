# Idea: in equilibrium nobody has regret, so minimise the total regret.
# This turns out to be a plain LP, which is faster than using binaries.

set P;
set Q;
param U1{P,Q};
param U2{P,Q};

var x{P} >= 0;
var y{Q} >= 0;
var best1;
var best2;
var r1{P} >= 0;
var r2{Q} >= 0;

minimize total_regret:
    sum{i in P} r1[i]
  + sum{j in Q} r2[j];

s.t. dist1: sum{i in P} x[i] = 1;
s.t. dist2: sum{j in Q} y[j] = 1;
s.t. regret1{i in P}: r1[i] = best1 - sum{j in Q} U1[i,j]*y[j];
s.t. regret2{j in Q}: r2[j] = best2 - sum{i in P} U2[i,j]*x[i];

solve;
display x, y, total_regret;
end;
