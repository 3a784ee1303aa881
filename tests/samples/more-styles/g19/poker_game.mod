set R; set C;
param a{R,C}; param b{R,C};
var x{R} >= 0; var y{C} >= 0; var u; var w;
var k{R} binary; var l{C} binary;
s.t. one_x: sum{r in R} x[r] == 1;
s.t. one_y: sum{c in C} y[c] == 1;
s.t. br_x{r in R}: sum{c in C} a[r,c]*y[c] <= u;
s.t. br_y{c in C}: sum{r in R} b[r,c]*x[r] <= w;
s.t. cs_x{r in R}: u - sum{c in C} a[r,c]*y[c] <= 1e3*k[r];
s.t. cs_y{c in C}: w - sum{r in R} b[r,c]*x[r] <= 1e3*l[c];
s.t. sp_x{r in R}: x[r] <= 1-k[r];
s.t. sp_y{c in C}: y[c] <= 1-l[c];
solve;
# each card comes up half the time
printf "equilibrium probabilities\n";
for{r in R} { printf "player 1  %s  %.4f\n", r, x[r]/2; }
for{c in C} { printf "player 2  %s  %.4f\n", c, y[c]; }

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
