param T integer, >= 1;
param demand{1..T} >= 0;
param cap{1..T} >= 0;
param setup{1..T} >= 0;
param unit{1..T} >= 0;
param hold > 0;
param stock0 >= 0;
check{t in 1..T}: stock0 + sum{k in 1..t} cap[k] >= sum{k in 1..t} demand[k];

# VARIABLES
var make{1..T} >= 0;
var sofar{0..T};
var setups{1..T} integer >= 0;
var bill{1..T};
# OBJECTIVE
minimize bills: sum{t in 1..T} bill[t];
# CONSTRAINTS
s.t. zero: sofar[0] = stock0;
s.t. grow{t in 1..T}: sofar[t] - sofar[t-1] = make[t];
s.t. enough{t in 1..T}: sofar[t] >= sum{k in 1..t} demand[k];
s.t. limit{t in 1..T}: make[t] <= cap[t];
s.t. fixed{t in 1..T}: make[t] <= (sum{k in 1..T} cap[k]) * setups[t];
s.t. pay{t in 1..T}: bill[t] >= setup[t]*setups[t] + unit[t]*make[t] + hold*(sofar[t] - sum{k in 1..t} demand[k]);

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
