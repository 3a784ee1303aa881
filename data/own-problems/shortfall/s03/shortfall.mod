set ASSETS;
set SCEN;
param prob{SCEN};
param ret{SCEN, ASSETS};
param alpha;
param target;
param limit;

var weight{ASSETS};
var dollars{ASSETS} >= 0, <= 100*limit;
var wealth{SCEN};
var level;
var gap{SCEN} >= 0;
maximize safe_wealth: level - (1/(1-alpha))*sum{s in SCEN} prob[s]*gap[s];
s.t. Fund: sum{a in ASSETS} dollars[a] = 100;
s.t. Frac{a in ASSETS}: 100*weight[a] = dollars[a];
s.t. Wealth{s in SCEN}: wealth[s] = sum{a in ASSETS} (1 + ret[s,a]/100)*dollars[a];
s.t. Gap{s in SCEN}: wealth[s] + gap[s] >= level;
s.t. Mean: sum{s in SCEN} prob[s]*wealth[s] >= 100 + target;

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
