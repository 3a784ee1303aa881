set ASSETS;
set SCEN;
param prob{SCEN};
param ret{SCEN, ASSETS};
param alpha;
param target;
param limit;

var weight{ASSETS} >= 0, <= limit;
var loss{SCEN};
var eta;
var d{SCEN} >= 0;
minimize risk: eta + (sum{s in SCEN} prob[s]*d[s])/(1-alpha);
s.t. l{s in SCEN}: loss[s] = -sum{a in ASSETS} weight[a]*ret[s,a];
s.t. e{s in SCEN}: d[s] >= loss[s] - eta;
s.t. money: sum{a in ASSETS} weight[a] <= 1;
s.t. r: -sum{s in SCEN} prob[s]*loss[s] >= target;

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
