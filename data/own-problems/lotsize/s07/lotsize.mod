param T integer, >= 1;
param demand{1..T} >= 0;
param cap{1..T} >= 0;
param setup{1..T} >= 0;
param unit{1..T} >= 0;
param hold > 0;
param stock0 >= 0;
check{t in 1..T}: stock0 + sum{k in 1..t} cap[k] >= sum{k in 1..t} demand[k];

param M{t in 1..T} := sum{k in t..T} demand[k];
var make{t in 1..T} >= 0, <= cap[t];
var begin{1..T+1} >= 0;
var b{1..T} binary;
minimize Cost: sum{t in 1..T} unit[t]*make[t] + sum{t in 1..T} setup[t]*b[t] + hold*sum{t in 2..T+1} begin[t];
s.t. First: begin[1] = stock0;
s.t. Next{t in 1..T}: begin[t+1] = begin[t] + make[t] - demand[t];
/* nobody would make more than is still to be sold */
s.t. Setup{t in 1..T}: make[t] <= M[t]*b[t];
solve;
printf{t in 1..T} "month %d: %g\n", t, make[t];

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
