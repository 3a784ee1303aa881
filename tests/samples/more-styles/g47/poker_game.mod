set D; set E;
param d{D,E}; param e{D,E};
var x{D} >= 0; var y{E} >= 0;
var fd{D} binary; var fe{E} binary;
var ud; var ue;
s.t. ONE: sum{i in D} x[i] = 1;
s.t. TWO: sum{j in E} y[j] = 1;
s.t. THREE{i in D}: x[i] <= fd[i];
s.t. FOUR{j in E}: y[j] <= fe[j];
s.t. FIVE{i in D}: sum{j in E} d[i,j]*y[j] <= ud;
s.t. SIX{j in E}: sum{i in D} e[i,j]*x[i] <= ue;
s.t. SEVEN{i in D}: sum{j in E} d[i,j]*y[j] + 90 >= ud + 90*fd[i];
s.t. EIGHT{j in E}: sum{i in D} e[i,j]*x[i] + 90 >= ue + 90*fe[j];
solve;
printf{i in D} "x(%s) -> %.4f\n", i, x[i];
printf{j in E} "y(%s) -> %.4f\n", j, y[j];

data;
set D := SS SL LS LL;
set E := CC CF FC FF;

param d :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param e :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
