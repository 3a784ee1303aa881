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
var output{PLANTS, 1..T};
var extra{PLANTS, 1..T} >= 0;
var v{PLANTS, 1..T} binary;
var w{PLANTS, 1..T} binary;
minimize COST: sum{p in PLANTS, t in 1..T} (fuel[p]*(pmin[p]*on[p,t] + extra[p,t]) + startup[p]*v[p,t]);
s.t. STATE{p in PLANTS, t in 1..T}: on[p,t] = was_on[p] + sum{k in 1..t} (v[p,k] - w[p,k]);
s.t. NOSTOP{p in PLANTS, t in 1..T, k in t..T: k < t + minup[p]}: v[p,t] + w[p,k] <= 1;
s.t. HEAD{p in PLANTS, t in 1..T}: extra[p,t] <= (pmax[p] - pmin[p])*on[p,t];
s.t. OUT{p in PLANTS, t in 1..T}: output[p,t] = pmin[p]*on[p,t] + extra[p,t];
s.t. LOAD{t in 1..T}: sum{p in PLANTS} output[p,t] = load[t];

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
