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
var jump{PLANTS, 1..T};
var sc{PLANTS, 1..T} >= 0;
minimize z: sum{p in PLANTS, t in 1..T} (sc[p,t] + fuel[p]*output[p,t]);
s.t. j1{p in PLANTS}: jump[p,1] = on[p,1] - was_on[p];
s.t. j2{p in PLANTS, t in 2..T}: jump[p,t] = on[p,t] - on[p,t-1];
s.t. charge{p in PLANTS, t in 1..T}: sc[p,t] >= startup[p]*jump[p,t];
s.t. up{p in PLANTS, t in 1..T, k in t+1..min(T, t+minup[p]-1)}: on[p,k] >= jump[p,t];
s.t. lo{p in PLANTS, t in 1..T}: pmin[p]*on[p,t] <= output[p,t];
s.t. hi{p in PLANTS, t in 1..T}: pmax[p]*on[p,t] >= output[p,t];
s.t. dem{t in 1..T}: sum{p in PLANTS} output[p,t] = load[t];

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
