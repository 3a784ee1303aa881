param nr;
param nc;
set R := {1..nr};
set C := {1..nc};
param rowpay{R,C};
param colpay{R,C};
param big := 2 * max{r in R, c in C} (abs(rowpay[r,c]) + abs(colpay[r,c]));

var rowp{R} >= 0;
var colp{C} >= 0;
var rowu{R};
var colu{C};
var rowbest;
var colbest;
var rowb{R} binary;
var colb{C} binary;

rowsum: sum{r in R} rowp[r] = 1;
colsum: sum{c in C} colp[c] = 1;

rowexp{r in R}: rowu[r] = sum{c in C} rowpay[r,c] * colp[c];
colexp{c in C}: colu[c] = sum{r in R} colpay[r,c] * colp[r];

rowmax{r in R}: rowu[r] <= rowbest;
colmax{c in C}: colu[c] <= colbest;

rowsupp{r in R}: rowp[r] <= 1 - rowb[r];
colsupp{c in C}: colp[c] <= 1 - colb[c];

rowreg{r in R}: rowbest - rowu[r] <= big * rowb[r];
colreg{c in C}: colbest - colu[c] <= big * colb[c];

solve;
display rowp, colp;

data;
param nr := 4;
param nc := 4;
param : rowpay colpay :=
  1 1      -1      -1
  1 2      -1      -1
  1 3       9     -10
  1 4       9     -10
  2 1      -6     3.5
  2 2    13.5     -15
  2 3   -10.5     8.5
  2 4       9     -10
  3 1     3.5      -6
  3 2    -5.5       4
  3 3      18     -20
  3 4       9     -10
  4 1    -1.5    -1.5
  4 2       9     -10
  4 3    -1.5    -1.5
  4 4       9     -10;
end;
