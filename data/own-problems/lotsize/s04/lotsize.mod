param T integer, >= 1;
param demand{1..T} >= 0;
param cap{1..T} >= 0;
param setup{1..T} >= 0;
param unit{1..T} >= 0;
param hold > 0;
param stock0 >= 0;
check{t in 1..T}: stock0 + sum{k in 1..t} cap[k] >= sum{k in 1..t} demand[k];

var make{1..T} >= 0;
var run{1..T} >= 0, <= 1;
minimize c: sum{t in 1..T} (setup[t]*run[t] + unit[t]*make[t] + hold*(stock0 + sum{k in 1..t} (make[k]-demand[k])));
s.t. c1{t in 1..T}: stock0 + sum{k in 1..t} (make[k]-demand[k]) >= 0;
s.t. c2{t in 1..T}: make[t] <= cap[t]*run[t];

data;

param T := 6;
param: demand cap setup unit :=
      1    50   100   160     5
      2    50    90   120     5
      3    20   100   200     4
      4    40    90   170     6
      5    60   110   160     5
      6    55    80   120     4;
param hold := 1.5;
param stock0 := 15;

end;
