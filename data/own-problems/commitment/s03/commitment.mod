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
var output{p in PLANTS, 1..T} >= 0, <= pmax[p];
var fire{PLANTS, 1..T} binary;
var owe{PLANTS, 1..T} >= 0;  # periods it must still run, this one included
minimize money: sum{p in PLANTS} (startup[p]*sum{t in 1..T} fire[p,t] + fuel[p]*sum{t in 1..T} output[p,t]);
s.t. f1{p in PLANTS}: fire[p,1] >= on[p,1] - was_on[p];
s.t. f2{p in PLANTS, t in 2..T}: fire[p,t] >= on[p,t] - on[p,t-1];
s.t. reset{p in PLANTS, t in 1..T}: owe[p,t] >= minup[p]*fire[p,t];
s.t. tick{p in PLANTS, t in 2..T}: owe[p,t] >= owe[p,t-1] - 1;
s.t. must{p in PLANTS, t in 1..T}: owe[p,t] <= minup[p]*on[p,t];
s.t. floor_{p in PLANTS, t in 1..T}: output[p,t] >= pmin[p]*on[p,t];
s.t. off{p in PLANTS, t in 1..T}: output[p,t] <= load[t]*on[p,t];
s.t. balance{t in 1..T}: sum{p in PLANTS} output[p,t] = load[t];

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
