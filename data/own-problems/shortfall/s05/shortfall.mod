set ASSETS;
set SCEN;
param prob{SCEN};
param ret{SCEN, ASSETS};
param alpha;
param target;
param limit;

var weight{ASSETS} >= 0;
var r{SCEN};
var q;
var m{SCEN};  # min(r, q)
maximize tailmean: sum{s in SCEN} prob[s]*m[s] - alpha*q;
s.t. port{s in SCEN}: r[s] = sum{a in ASSETS} ret[s,a]*weight[a];
s.t. m1{s in SCEN}: m[s] <= r[s];
s.t. m2{s in SCEN}: m[s] <= q;
s.t. goal: sum{s in SCEN} prob[s]*r[s] >= target;
s.t. all: sum{a in ASSETS} weight[a] = 1;
s.t. div_{a in ASSETS}: weight[a] <= limit;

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
