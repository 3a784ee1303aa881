set ROWS;
set COLS;
param R {ROWS, COLS};
param C {ROWS, COLS};
param MR {i in ROWS} := max {k in ROWS, j in COLS} (R[k,j] - R[i,j]);
param MC {j in COLS} := max {k in COLS, i in ROWS} (C[i,k] - C[i,j]);
var x {ROWS} >= 0;
var y {COLS} >= 0;
var xb {ROWS} binary;
var yb {COLS} binary;
minimize Feasibility: 0;
subject to RowDist: sum {i in ROWS} x[i] = 1;
subject to ColDist: sum {j in COLS} y[j] = 1;
subject to RowOn {i in ROWS}: x[i] <= xb[i];
subject to ColOn {j in COLS}: y[j] <= yb[j];
subject to RowBR {i in ROWS, k in ROWS: k <> i}:
   sum {j in COLS} (R[k,j] - R[i,j]) * y[j] <= MR[i] * (1 - xb[i]);
subject to ColBR {j in COLS, k in COLS: k <> j}:
   sum {i in ROWS} (C[i,k] - C[i,j]) * x[i] <= MC[j] * (1 - yb[j]);
