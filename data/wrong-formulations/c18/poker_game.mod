/* Nash equilibrium via MIP -- big M is computed from the data so
   that nothing is specific to the poker game. */

set R;
set C;
param a{R, C};
param b{R, C};

param Ma := max{i in R, j in C} a[i,j];
param Mb := max{i in R, j in C} b[i,j];

var x{R} >= 0;
var y{C} >= 0;
var alpha;
var beta;
var rho{R} >= 0;
var tau{C} >= 0;
var zr{R} binary;
var zc{C} binary;

maximize sw: alpha + beta;

s.t. mass_r:         sum{i in R} x[i] = 1;
s.t. mass_c:         sum{j in C} y[j] = 1;
s.t. gap_r{i in R}:  rho[i] = alpha - sum{j in C} a[i,j] * y[j];
s.t. gap_c{j in C}:  tau[j] = beta  - sum{i in R} b[i,j] * x[i];
s.t. out_r{i in R}:  x[i] + zr[i] <= 1;
s.t. out_c{j in C}:  y[j] + zc[j] <= 1;
s.t. cap_r{i in R}:  rho[i] <= Ma * zr[i];
s.t. cap_c{j in C}:  tau[j] <= Mb * zc[j];

solve;

printf "value 1 = %.5f, value 2 = %.5f\n", alpha, beta;
printf{i in R: x[i] > 1e-9} "row %s: %.5f\n", i, x[i];
printf{j in C: y[j] > 1e-9} "col %s: %.5f\n", j, y[j];

data;
set R := SS SL LS LL;
set C := CC CF FC FF;
param a :
       CC     CF     FC     FF :=
SS     -1     -1      9      9
SL     -6   13.5  -10.5      9
LS    3.5   -5.5     18      9
LL   -1.5      9   -1.5      9;
param b :
       CC     CF     FC     FF :=
SS     -1     -1    -10    -10
SL    3.5    -15    8.5    -10
LS     -6      4    -20    -10
LL   -1.5    -10   -1.5    -10;
end;
