# smallest eps with an eps-well-supported equilibrium; by Nash's theorem it is 0
set I; set J;
param a{I,J}; param b{I,J};
param D := 100;
var eps >= 0;
var x{I} >= 0; var y{J} >= 0;
var f{I} binary; var g{J} binary;
var u; var v;
minimize error: eps;
s.t. X: sum{i in I} x[i] = 1;
s.t. Y: sum{j in J} y[j] = 1;
s.t. Xs{i in I}: x[i] <= f[i];
s.t. Ys{j in J}: y[j] <= g[j];
s.t. Xu{i in I}: sum{j in J} a[i,j]*y[j] <= u;
s.t. Yu{j in J}: sum{i in I} b[i,j]*x[i] <= v;
s.t. Xl{i in I}: sum{j in J} a[i,j]*y[j] >= u - eps - D*(1-f[i]);
s.t. Yl{j in J}: sum{i in I} b[i,j]*x[i] >= v - eps - D*(1-g[j]);

data;
set I := SS SL LS LL;
set J := CC CF FC FF;
param a :    CC    CF    FC    FF :=
  SS    -1    -1     9     9
  SL    -6  13.5 -10.5     9
  LS   3.5  -5.5    18     9
  LL  -1.5     9  -1.5     9;
param b :    CC    CF    FC    FF :=
  SS    -1    -1   -10   -10
  SL   3.5   -15   8.5   -10
  LS    -6     4   -20   -10
  LL  -1.5   -10  -1.5   -10;
end;
