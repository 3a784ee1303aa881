set A; set B;
param f{A,B}; param g{A,B};
# the most you could ever gain by switching i -> k
param Mf{i in A, k in A} := max(0, max{j in B} (f[k,j] - f[i,j]));
param Mg{j in B, l in B} := max(0, max{i in A} (g[i,l] - g[i,j]));
var x{A} >= 0; var y{B} >= 0;
var nx{A} binary; var ny{B} binary;
s.t. sx: sum{i in A} x[i] = 1;
s.t. sy: sum{j in B} y[j] = 1;
s.t. zx{i in A}: x[i] + nx[i] <= 1;
s.t. zy{j in B}: y[j] + ny[j] <= 1;
s.t. dx{i in A, k in A: k != i}: sum{j in B} (f[k,j] - f[i,j])*y[j] <= Mf[i,k]*nx[i];
s.t. dy{j in B, l in B: l != j}: sum{i in A} (g[i,l] - g[i,j])*x[i] <= Mg[j,l]*ny[j];
solve;
printf "row:"; printf{i in A} " %s=%.6f", i, x[i]; printf "\n";
printf "col:"; printf{j in B} " %s=%.6f", j, y[j]; printf "\n";
printf "EV %.6f %.6f\n", sum{i in A, j in B} x[i]*y[j]*f[i,j], sum{i in A, j in B} x[i]*y[j]*g[i,j];

data;
set A := SS SL LS LL;
set B := CC CF FC FF;

param f :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param g :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
