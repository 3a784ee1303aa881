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

param L{p in PLANTS, t in 1..T} := min(minup[p], T-t+1);
var on{PLANTS, 1..T} binary;
var output{PLANTS, 1..T};
var a{PLANTS, 1..T} >= 0;
var b{PLANTS, 1..T} >= 0;
var s{PLANTS, 1..T} >= 0;
minimize c: sum{p in PLANTS, t in 1..T} (fuel[p]*output[p,t] + startup[p]*s[p,t]);
s.t. c1{p in PLANTS, t in 1..T}: a[p,t] + b[p,t] = on[p,t];
s.t. c2{p in PLANTS, t in 1..T}: output[p,t] = pmin[p]*a[p,t] + pmax[p]*b[p,t];
s.t. c3{p in PLANTS, t in 1..T}: s[p,t] + (if t > 1 then on[p,t-1] else was_on[p]) >= on[p,t];
s.t. c4{p in PLANTS, t in 1..T}: sum{k in t..t+L[p,t]-1} on[p,k] >= L[p,t]*s[p,t];
s.t. c5{t in 1..T}: sum{p in PLANTS} output[p,t] = load[t];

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
