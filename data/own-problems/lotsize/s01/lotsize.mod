param T integer, >= 1;
param demand{1..T} >= 0;
param cap{1..T} >= 0;
param setup{1..T} >= 0;
param unit{1..T} >= 0;
param hold > 0;
param stock0 >= 0;
check{t in 1..T}: stock0 + sum{k in 1..t} cap[k] >= sum{k in 1..t} demand[k];

var make{1..T} >= 0;
var store{0..T} >= 0;
var use{1..T} binary;
minimize spend: sum{t in 1..T} (unit[t]*make[t] + hold*store[t] + setup[t]*use[t]);
s.t. opening: store[0] >= stock0;
s.t. months{t in 1..T}: store[t-1] + make[t] = store[t] + demand[t];
s.t. usage{t in 1..T}: make[t] <= use[t]*cap[t];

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
