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

# a spell a..b; a = 0 continues the run from before the horizon
set SPELLS := {p in PLANTS, a in 0..T, b in 0..T: b >= a and (if a = 0 then was_on[p] else if b = T or b-a+1 >= minup[p] then 1 else 0) = 1};
var spell{SPELLS} binary;
var on{PLANTS, 1..T} binary;
var output{PLANTS, 1..T} >= 0;
minimize total: sum{(p,a,b) in SPELLS: a > 0} startup[p]*spell[p,a,b] + sum{p in PLANTS, t in 1..T} fuel[p]*output[p,t];
subject to covered{p in PLANTS, t in 1..T}: on[p,t] = sum{(p,a,b) in SPELLS: a <= t and t <= b} spell[p,a,b];
subject to least{p in PLANTS, t in 1..T}: output[p,t] >= pmin[p]*on[p,t];
subject to most{p in PLANTS, t in 1..T}: output[p,t] <= pmax[p]*on[p,t];
subject to grid{t in 1..T}: sum{p in PLANTS} output[p,t] = load[t];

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
