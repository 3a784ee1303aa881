# I typed the bimatrix the way it looks on paper: column 2j-1 is player 1's
# payoff and column 2j is player 2's.
param rows; param cols;
param cell{1..rows, 1..2*cols};
param K := 2*max{i in 1..rows, k in 1..2*cols} abs(cell[i,k]);
var x{1..rows} >= 0;
var y{1..cols} >= 0;
var e{1..rows} binary;
var f{1..cols} binary;
var u; var v;
s.t. c1: sum{i in 1..rows} x[i] = 1;
s.t. c2: sum{j in 1..cols} y[j] = 1;
s.t. c3{i in 1..rows}: sum{j in 1..cols} cell[i,2*j-1]*y[j] <= u;
s.t. c4{j in 1..cols}: sum{i in 1..rows} cell[i,2*j]*x[i] <= v;
s.t. c5{i in 1..rows}: sum{j in 1..cols} cell[i,2*j-1]*y[j] >= u - K*(1-e[i]);
s.t. c6{j in 1..cols}: sum{i in 1..rows} cell[i,2*j]*x[i] >= v - K*(1-f[j]);
s.t. c7{i in 1..rows}: x[i] <= e[i];
s.t. c8{j in 1..cols}: y[j] <= f[j];
solve;
printf "x* = (";
printf{i in 1..rows} "%.4f%s", x[i], if i < rows then ", " else ")";
printf "\n";
printf "y* = (";
printf{j in 1..cols} "%.4f%s", y[j], if j < cols then ", " else ")";
printf "\n";
printf "(u, v) = (%.4f, %.4f)\n", u, v;

data;
# rows SS SL LS LL, columns CC CF FC FF
param rows := 4;
param cols := 4;
param cell :
         1      2      3      4      5      6      7      8 :=
  1     -1     -1     -1     -1      9    -10      9    -10
  2     -6    3.5   13.5    -15  -10.5    8.5      9    -10
  3    3.5     -6   -5.5      4     18    -20      9    -10
  4   -1.5   -1.5      9    -10   -1.5   -1.5      9    -10;
end;
