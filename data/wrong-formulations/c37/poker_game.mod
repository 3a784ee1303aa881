set Rows;
set Cols;
param A{Rows, Cols};
param B{Rows, Cols};
param M := 100;

var x{Rows} >= 0;
var y{Cols} >= 0;
var row_util{Rows};
var col_util{Cols};
var row_best;
var col_best;
var row_flag{Rows} binary;
var col_flag{Cols} binary;

s.t. x_is_dist: sum{i in Rows} x[i] = 1;
s.t. y_is_dist: sum{j in Cols} y[j] = 1;

s.t. get_row_util{i in Rows}: row_util[i] = sum{j in Cols} A[i, j] * y[j];
s.t. get_col_util{j in Cols}: col_util[j] = sum{i in Rows} B[i, j] * x[i];

# best response value
s.t. get_row_best: row_best = max{i in Rows} row_util[i];
s.t. get_col_best: col_best = max{j in Cols} col_util[j];

# flag == 1  =>  prob == 0
s.t. row_prob{i in Rows}: x[i] <= 1 - row_flag[i];
s.t. col_prob{j in Cols}: y[j] <= 1 - col_flag[j];

# flag == 0  =>  regret == 0
s.t. row_regret{i in Rows}: row_best - row_util[i] <= M * row_flag[i];
s.t. col_regret{j in Cols}: col_best - col_util[j] <= M * col_flag[j];

solve;

# TODO nicer output
display x, y;

end;
