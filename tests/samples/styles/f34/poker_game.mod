set P; set Q;
param F{P,Q}; param G{P,Q};
printf "Normal form:\n";
for{i in P} { printf "%4s", i; printf{j in Q} "  (%6.2f,%6.2f)", F[i,j], G[i,j]; printf "\n"; }
var x{P} >= 0; var y{Q} >= 0;
var dx{P} >= 0; var dy{Q} >= 0;
var ox{P} binary; var oy{Q} binary;
var f; var g;
s.t. nx: sum{i in P} x[i] = 1;
s.t. ny: sum{j in Q} y[j] = 1;
s.t. rx{i in P}: sum{j in Q} F[i,j]*y[j] = f - dx[i];
s.t. ry{j in Q}: sum{i in P} G[i,j]*x[i] = g - dy[j];
s.t. kx{i in P}: 0.01*dx[i] <= ox[i];
s.t. ky{j in Q}: 0.01*dy[j] <= oy[j];
s.t. jx{i in P}: ox[i] <= 1 - x[i];
s.t. jy{j in Q}: oy[j] <= 1 - y[j];
solve;
printf "\n%-7s %-9s %9s %9s %9s\n", "player", "strategy", "payoff", "prob", "regret";
printf{i in P} "%-7d %-9s %9.4f %9.4f %9.4f\n", 1, i, f-dx[i], x[i], dx[i];
printf{j in Q} "%-7d %-9s %9.4f %9.4f %9.4f\n", 2, j, g-dy[j], y[j], dy[j];

data;
set P := SS SL LS LL;
set Q := CC CF FC FF;
param F :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;
param G :     CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
