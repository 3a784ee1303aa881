param T integer, >= 1;
param demand{1..T} >= 0;
param cap{1..T} >= 0;
param setup{1..T} >= 0;
param unit{1..T} >= 0;
param hold > 0;
param stock0 >= 0;
check{t in 1..T}: stock0 + sum{k in 1..t} cap[k] >= sum{k in 1..t} demand[k];

var make{1..T} >= 0;
var I{1..T} >= 0;
var Y{1..T} binary;
# total production is fixed by demand, so I compare setups against storage
minimize obj: sum{t in 1..T} (setup[t]*Y[t] + hold*I[t]);
s.t. m1: I[1] = stock0 + make[1] - demand[1];
s.t. mt{t in 2..T}: I[t] = I[t-1] + make[t] - demand[t];
s.t. k{t in 1..T}: make[t] <= cap[t]*Y[t];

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
