param T integer, >= 1;
param demand{1..T} >= 0;
param cap{1..T} >= 0;
param setup{1..T} >= 0;
param unit{1..T} >= 0;
param hold > 0;
param stock0 >= 0;
check{t in 1..T}: stock0 + sum{k in 1..t} cap[k] >= sum{k in 1..t} demand[k];

var make{t in 1..T} >= 0;
var inv{0..T} >= 0;
var y{1..T} binary;
minimize cost: sum{t in 1..T} (unit[t]*make[t] + setup[t]*y[t] + hold*inv[t]);
s.t. init: inv[0] = stock0;
s.t. flow{t in 1..T}: inv[t] = inv[t-1] + make[t] - demand[t];
s.t. capacity{t in 1..T}: make[t] <= cap[t];
s.t. bigM{t in 1..T}: make[t] <= 100*y[t];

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
