set ASSETS;
set SCEN;
param prob{SCEN};
param ret{SCEN, ASSETS};
param alpha;
param target;
param limit;

param K := max{s in SCEN, a in ASSETS} ret[s,a];
var weight{ASSETS} >= 0 <= limit;
var v >= 0;
var big{SCEN} >= 0;
minimize f: sum{s in SCEN} prob[s]*big[s] - alpha*v;
s.t. c1{s in SCEN}: big[s] >= sum{a in ASSETS} (K - ret[s,a])*weight[a];
s.t. c2{s in SCEN}: big[s] >= v;
s.t. c3: sum{a in ASSETS} weight[a] = 1;
s.t. c4: sum{s in SCEN, a in ASSETS} prob[s]*ret[s,a]*weight[a] >= target;

data;

set ASSETS := bonds stocks gold realty;
param: SCEN: prob :=
     y1   0.1
     y2  0.15
     y3  0.25
     y4  0.25
     y5  0.15
     y6   0.1;
param ret: bonds stocks gold realty :=
  y1         4  -20    7  -10
  y2         1   -8   -4   -6
  y3         0   -7   11   -1
  y4         0    4   -5    1
  y5         3   15    9    6
  y6         3   22    2   19;
param alpha := 0.8;
param target := 2;
param limit := 0.5;

end;
