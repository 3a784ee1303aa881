# each player maximises what they can guarantee
set RS; set CS;
param ru{RS,CS}; param cu{RS,CS};
var row{RS} >= 0;
var col{CS} >= 0;
var rowval; var colval;
maximize both: rowval + colval;
s.t. rowprob: sum{r in RS} row[r] = 1;
s.t. colprob: sum{c in CS} col[c] = 1;
s.t. rowsafe{c in CS}: sum{r in RS} ru[r,c]*row[r] >= rowval;
s.t. colsafe{r in RS}: sum{c in CS} cu[r,c]*col[c] >= colval;

data;
set RS := SS SL LS LL;
set CS := CC CF FC FF;
param ru :      CC      CF      FC      FF :=
  SS      -1      -1       9       9
  SL      -6    13.5   -10.5       9
  LS     3.5    -5.5      18       9
  LL    -1.5       9    -1.5       9;
param cu :      CC      CF      FC      FF :=
  SS      -1      -1     -10     -10
  SL     3.5     -15     8.5     -10
  LS      -6       4     -20     -10
  LL    -1.5     -10    -1.5     -10;
end;
