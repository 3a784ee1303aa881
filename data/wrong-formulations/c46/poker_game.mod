# z = 1 : strategy may be played (then regret must be 0)
set X;
set Y;
param f{X,Y};
param g{X,Y};
param M := 1000;

var x{X} >= 0;
var y{Y} >= 0;
var zx{X} binary;
var zy{Y} binary;
var rx{X} >= 0;
var ry{Y} >= 0;
var fx;
var gy;

minimize none: 0*fx;

s.t. unit_x: sum{i in X} x[i] = 1;
s.t. unit_y: sum{j in Y} y[j] = 1;
s.t. reg_x{i in X}: rx[i] = fx - sum{j in Y} f[i,j]*y[j];
s.t. reg_y{j in Y}: ry[j] = gy - sum{i in X} g[i,j]*x[i];
s.t. on_x{i in X}: x[i] <= zx[i];
s.t. on_y{j in Y}: y[j] <= zy[j];
s.t. br_x{i in X}: rx[i] <= M * 1-zx[i];
s.t. br_y{j in Y}: ry[j] <= M * 1-zy[j];

solve;
printf "--- equilibrium ---\n";
printf{i in X} "%-3s %8.5f\n", i, x[i];
printf{j in Y} "%-3s %8.5f\n", j, y[j];
end;
