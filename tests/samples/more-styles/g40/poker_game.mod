# v is forced to be exactly the max of the pure-strategy payoffs (the "max"
# gadget from the IP lecture); then only strategies that reach it may be played.
set U; set W;
param F{U,W}; param G{U,W};
param M := 100;
var x{U} >= 0; var y{W} >= 0;
var f{U}; var g{W}; var vf; var vg;
var argf{U} binary; var argg{W} binary;
s.t. ff{u in U}: f[u] = sum{w in W} F[u,w]*y[w];
s.t. gg{w in W}: g[w] = sum{u in U} G[u,w]*x[u];
s.t. maxf1{u in U}: vf >= f[u];
s.t. maxf2{u in U}: vf <= f[u] + M*(1-argf[u]);
s.t. maxf3: sum{u in U} argf[u] >= 1;
s.t. maxg1{w in W}: vg >= g[w];
s.t. maxg2{w in W}: vg <= g[w] + M*(1-argg[w]);
s.t. maxg3: sum{w in W} argg[w] >= 1;
s.t. playf{u in U}: x[u] <= argf[u];
s.t. playg{w in W}: y[w] <= argg[w];
s.t. px: sum{u in U} x[u] = 1;
s.t. py: sum{w in W} y[w] = 1;
solve;
check{u in U}: x[u]*(vf - f[u]) <= 1e-6;
check{w in W}: y[w]*(vg - g[w]) <= 1e-6;
printf "%-6s %9s %6s %9s\n", "strat", "payoff", "best?", "prob";
printf{u in U} "%-6s %9.4f %6d %9.4f\n", u, f[u], argf[u], x[u];
printf "---------------------------------\n";
printf{w in W} "%-6s %9.4f %6d %9.4f\n", w, g[w], argg[w], y[w];
printf "all checks passed\n";

data;
set U := bb bB Bb BB;
set W := cc cf fc ff;

param F :
         cc     cf     fc     ff :=
  bb     -1     -1      9      9
  bB     -6   13.5  -10.5      9
  Bb    3.5   -5.5     18      9
  BB   -1.5      9   -1.5      9;

param G :
         cc     cf     fc     ff :=
  bb     -1     -1    -10    -10
  bB    3.5    -15    8.5    -10
  Bb     -6      4    -20    -10
  BB   -1.5    -10   -1.5    -10;
end;
