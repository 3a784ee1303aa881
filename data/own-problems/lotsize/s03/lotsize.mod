param T integer, >= 1;
param demand{1..T} >= 0;
param cap{1..T} >= 0;
param setup{1..T} >= 0;
param unit{1..T} >= 0;
param hold > 0;
param stock0 >= 0;
check{t in 1..T}: stock0 + sum{k in 1..t} cap[k] >= sum{k in 1..t} demand[k];

var make{1..T};
var util{1..T} >= 0;
var idle{1..T} binary;
var left{1..T} >= 0;
maximize saved: sum{t in 1..T} (setup[t]*idle[t] - unit[t]*cap[t]*util[t] - hold*left[t]);
s.t. a{t in 1..T}: util[t] + idle[t] <= 1;
s.t. b{t in 1..T}: make[t] = cap[t]*util[t];
s.t. c{t in 1..T}: left[t] = (if t = 1 then stock0 else left[t-1]) + make[t] - demand[t];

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
