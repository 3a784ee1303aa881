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
var go{PLANTS, 1..T} binary;
minimize z: sum{t in 1..T, p in PLANTS} (startup[p]*go[p,t] + fuel[p]*output[p,t]);
s.t. a{t in 1..T}: sum{p in PLANTS} output[p,t] = load[t];
s.t. b{p in PLANTS, t in 1..T}: output[p,t] <= pmax[p]*on[p,t];
s.t. c{p in PLANTS, t in 1..T}: output[p,t] >= pmin[p]*on[p,t];
s.t. d{p in PLANTS}: go[p,1] >= on[p,1];
s.t. e{p in PLANTS, t in 2..T}: go[p,t] >= on[p,t] - on[p,t-1];
s.t. f{p in PLANTS, t in 1..T}: on[p,t] >= sum{k in 1..t: k > t - minup[p]} go[p,k];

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
