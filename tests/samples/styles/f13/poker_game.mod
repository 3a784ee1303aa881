set X; set Y;
param ux{X,Y}; param uy{Y,X};   # own strategy first in both
param M := 2*max{x in X, y in Y} max(abs(ux[x,y]), abs(uy[y,x]));
var f{X} >= 0; var g{Y} >= 0;
var dropx{X} binary; var dropy{Y} binary;
var Vx; var Vy;
s.t. fx: sum{x in X} f[x] = 1;
s.t. gy: sum{y in Y} g[y] = 1;
s.t. A1{x in X}: Vx >= sum{y in Y} ux[x,y]*g[y];
s.t. A2{y in Y}: Vy >= sum{x in X} uy[y,x]*f[x];
s.t. B1{x in X}: Vx <= M*dropx[x] + sum{y in Y} ux[x,y]*g[y];
s.t. B2{y in Y}: Vy <= M*dropy[y] + sum{x in X} uy[y,x]*f[x];
s.t. C1{x in X}: 1 - f[x] >= dropx[x];
s.t. C2{y in Y}: 1 - g[y] >= dropy[y];
solve;
table t1{x in X} OUT "CSV" "player1.csv": x~strategy, f[x]~probability;
table t2{y in Y} OUT "CSV" "player2.csv": y~strategy, g[y]~probability;

data;
set X := SS SL LS LL;
set Y := CC CF FC FF;
param ux :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;
param uy :     SS     SL     LS     LL :=
  CC     -1    3.5     -6   -1.5
  CF     -1    -15      4    -10
  FC    -10    8.5    -20   -1.5
  FF    -10    -10    -10    -10;
end;
