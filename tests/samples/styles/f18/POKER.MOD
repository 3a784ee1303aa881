set ROW; set COL;
param UROW{ROW,COL}; param UCOL{ROW,COL};
var PROW{ROW} >= 0; var PCOL{COL} >= 0;
var BROW{ROW} binary; var BCOL{COL} binary;
var RROW{ROW} >= 0, <= 1000; var RCOL{COL} >= 0, <= 1000;
var VROW; var VCOL;
maximize DUMMY: 0;
s.t. K1: sum{R in ROW} PROW[R] = 1;
s.t. K2: sum{C in COL} PCOL[C] = 1;
s.t. K3{R in ROW}: VROW - RROW[R] = sum{C in COL} UROW[R,C]*PCOL[C];
s.t. K4{C in COL}: VCOL - RCOL[C] = sum{R in ROW} UCOL[R,C]*PROW[R];
s.t. K5{R in ROW}: RROW[R] <= 1000*BROW[R];
s.t. K6{C in COL}: RCOL[C] <= 1000*BCOL[C];
s.t. K7{R in ROW}: PROW[R] <= 1-BROW[R];
s.t. K8{C in COL}: PCOL[C] <= 1-BCOL[C];

data;
set ROW := SS SL LS LL;
set COL := CC CF FC FF;
param UROW :    CC    CF    FC    FF :=
  SS    -1    -1     9     9
  SL    -6  13.5 -10.5     9
  LS   3.5  -5.5    18     9
  LL  -1.5     9  -1.5     9;
param UCOL :    CC    CF    FC    FF :=
  SS    -1    -1   -10   -10
  SL    -6     4   -20   -10
  LS   3.5   -15   8.5   -10
  LL  -1.5   -10  -1.5   -10;
end;
