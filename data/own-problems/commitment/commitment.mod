param T integer, > 0;
set PLANTS;
param pmin{PLANTS} > 0;
param pmax{p in PLANTS} >= pmin[p];
param fuel{PLANTS} >= 0;
param startup{PLANTS} >= 0;
param minup{PLANTS} integer, >= 1;
param was_on{PLANTS} binary;
param load{1..T} >= 0;
check{t in 1..T}: load[t] <= sum{p in PLANTS} pmax[p];

var on{PLANTS, 1..T} binary;
var output{PLANTS, 1..T} >= 0;
var start{PLANTS, 1..T} binary;

minimize cost: sum{p in PLANTS, t in 1..T} (fuel[p] * output[p,t] + startup[p] * start[p,t]);
s.t. meet{t in 1..T}: sum{p in PLANTS} output[p,t] = load[t];
s.t. lower{p in PLANTS, t in 1..T}: output[p,t] >= pmin[p] * on[p,t];
s.t. upper{p in PLANTS, t in 1..T}: output[p,t] <= pmax[p] * on[p,t];
s.t. starts{p in PLANTS, t in 1..T}: start[p,t] >= on[p,t] - (if t = 1 then was_on[p] else on[p,t-1]);
s.t. stay{p in PLANTS, t in 1..T}: sum{k in max(1, t - minup[p] + 1)..t} start[p,k] <= on[p,t];

data;

param T := 6;
param: PLANTS: pmin pmax fuel startup minup was_on :=
   coal    60   200    19   900     4     1
    gas    20   120    29   600     3     0
    oil    10    80    43   100     1     0;
param: load :=
      1    90
      2   220
      3   250
      4   190
      5   130
      6   140;

end;
