set I; set J;
param hero{I,J};      # player 1's payoff
param house{I,J};     # what leaves the table (any game can be written this way)
param villain{i in I, j in J} := -hero[i,j] - house[i,j];
var p{I} >= 0; var q{J} >= 0;
var rangeI{I} binary; var rangeJ{J} binary;
var evH; var evV;
s.t. freqH: sum{i in I} p[i] = 1;
s.t. freqV: sum{j in J} q[j] = 1;
s.t. inH{i in I}: p[i] <= rangeI[i];
s.t. inV{j in J}: q[j] <= rangeJ[j];
s.t. gtoH{i in I}: sum{j in J} hero[i,j]*q[j] <= evH;
s.t. gtoV{j in J}: sum{i in I} villain[i,j]*p[i] <= evV;
s.t. indH{i in I}: sum{j in J} hero[i,j]*q[j] >= evH - 200*(1-rangeI[i]);
s.t. indV{j in J}: sum{i in I} villain[i,j]*p[i] >= evV - 200*(1-rangeJ[j]);
solve;
printf "=== HERO (EV %+.2f) ===\n", evH;
for{i in I} { printf "%5.1f%%  %s  ", 100*p[i], i; printf{k in 1..round(20*p[i])} "#"; printf "\n"; }
printf "=== VILLAIN (EV %+.2f) ===\n", evV;
for{j in J} { printf "%5.1f%%  %s  ", 100*q[j], j; printf{k in 1..round(20*q[j])} "#"; printf "\n"; }

data;
set I := SS SL LS LL;
set J := CC CF FC FF;
param hero :    CC    CF    FC    FF :=
  SS    -1    -1     9     9
  SL    -6  13.5 -10.5     9
  LS   3.5  -5.5    18     9
  LL  -1.5     9  -1.5     9;
param house :    CC    CF    FC    FF :=
  SS     2     2     1     1
  SL   2.5   1.5     2     1
  LS   2.5   1.5     2     1
  LL     3     1     3     1;
end;
