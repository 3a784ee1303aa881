param T integer, >= 1;
param demand{1..T} >= 0;
param cap{1..T} >= 0;
param setup{1..T} >= 0;
param unit{1..T} >= 0;
param hold > 0;
param stock0 >= 0;
check{t in 1..T}: stock0 + sum{k in 1..t} cap[k] >= sum{k in 1..t} demand[k];

# use up the opening stock first; net[t] is what we still have to make for month t
param cum{t in 0..T} := max(0, sum{k in 1..t} demand[k] - stock0);
param net{t in 1..T} := cum[t] - cum[t-1];
var make{1..T};
var q{s in 1..T, t in s .. T} >= 0;   # made in s for t
var open{1..T} binary;
minimize total: sum{s in 1..T} setup[s]*open[s]
   + sum{s in 1..T, t in s .. T} (unit[s] + hold*(t-s))*q[s,t];
subject to served{t in 1..T}: sum{s in 1..t} q[s,t] = net[t];
subject to only_if_open{s in 1..T, t in s .. T}: q[s,t] <= net[t]*open[s];
subject to add_up{s in 1..T}: make[s] = sum{t in s .. T} q[s,t];
subject to room{s in 1..T}: make[s] <= cap[s];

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
