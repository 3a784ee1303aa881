param numRows; param numCols;
param rowPay{0..numRows-1, 0..numCols-1};
param colPay{0..numRows-1, 0..numCols-1};
param INF := 1e4;
var p{0..numRows-1} >= 0;
var q{0..numCols-1} >= 0;
var isRowUsed{0..numRows-1} binary;
var isColUsed{0..numCols-1} binary;
var rowMax; var colMax;
s.t. rowSum: sum{i in 0..numRows-1} p[i] == 1;
s.t. colSum: sum{j in 0..numCols-1} q[j] == 1;
s.t. rowUse{i in 0..numRows-1}: p[i] <= isRowUsed[i];
s.t. colUse{j in 0..numCols-1}: q[j] <= isColUsed[j];
s.t. rowIsMax{i in 1..numRows-1}: rowMax >= sum{j in 0..numCols-1} rowPay[i,j]*q[j];
s.t. colIsMax{j in 0..numCols-1}: colMax >= sum{i in 0..numRows-1} colPay[i,j]*p[i];
s.t. rowTight{i in 0..numRows-1}: rowMax <= sum{j in 0..numCols-1} rowPay[i,j]*q[j] + INF*(1-isRowUsed[i]);
s.t. colTight{j in 0..numCols-1}: colMax <= sum{i in 0..numRows-1} colPay[i,j]*p[i] + INF*(1-isColUsed[j]);
solve;
printf{i in 0..numRows-1} "p[%i] -> %f\n", i, p[i];
printf{j in 0..numCols-1} "q[%i] -> %f\n", j, q[j];

data;
param numRows := 4; param numCols := 4;
param rowPay :     0     1     2     3 :=
  0    -1    -1     9     9
  1    -6  13.5 -10.5     9
  2   3.5  -5.5    18     9
  3  -1.5     9  -1.5     9;
param colPay :     0     1     2     3 :=
  0    -1    -1   -10   -10
  1   3.5   -15   8.5   -10
  2    -6     4   -20   -10
  3  -1.5   -10  -1.5   -10;
end;
