param last_row; param last_col;   # indices start at 0
set rows := 0..last_row;
set cols := 0..last_col;
param payoff{0..1, rows, cols};
param big := 2**8;
var x{rows} >= 0; var y{cols} >= 0;
var mask_x{rows} binary; var mask_y{cols} binary;
var value{0..1};
s.t. norm_x: sum{i in rows} x[i] = 1;
s.t. norm_y: sum{j in cols} y[j] = 1;
s.t. masked_x{i in rows}: x[i] <= mask_x[i];
s.t. masked_y{j in cols}: y[j] <= mask_y[j];
s.t. max_x{i in rows}: value[0] >= sum{j in cols} payoff[0,i,j]*y[j];
s.t. max_y{j in cols}: value[1] >= sum{i in rows} payoff[1,i,j]*x[i];
s.t. argmax_x{i in rows}: value[0] <= sum{j in cols} payoff[0,i,j]*y[j] + big*(1-mask_x[i]);
s.t. argmax_y{j in cols}: value[1] <= sum{i in rows} payoff[1,i,j]*x[i] + big*(1-mask_y[j]);
solve;
printf "x = {"; printf{i in rows} "%d: %.6g, ", i, x[i]; printf "}\n";
printf "y = {"; printf{j in cols} "%d: %.6g, ", j, y[j]; printf "}\n";

data;
param last_row := 3;
param last_col := 3;
param payoff :=
[0,*,*]:
         0      1      2      3 :=
  0     -1     -1      9      9
  1     -6   13.5  -10.5      9
  2    3.5   -5.5     18      9
  3   -1.5      9   -1.5      9
[1,*,*]:
         0      1      2      3 :=
  0     -1     -1    -10    -10
  1    3.5    -15    8.5    -10
  2     -6      4    -20    -10
  3   -1.5    -10   -1.5    -10;
end;
