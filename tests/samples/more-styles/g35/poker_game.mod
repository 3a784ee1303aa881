set Rows; set Cols;
param A{Rows,Cols}; param B{Rows,Cols};
var x{Rows} >= 0; var y{Cols} >= 0;
var sr{Rows} binary; var sc{Cols} binary;
var u; var v;
/* valid distributions */
s.t. d1: sum{i in Rows} x[i] = 1;
s.t. d2: sum{j in Cols} y[j] = 1;
/* support */
s.t. s1{i in Rows}: x[i] <= sr[i];
s.t. s2{j in Cols}: y[j] <= sc[j];
/* best response */
s.t. b1{i in Rows}: sum{j in Cols} A[i,j]*y[j] <= u;
s.t. b2{j in Cols}: sum{i in Rows} B[i,j]*x[i] <= v;
s.t. b3{i in Rows}: sum{j in Cols} A[i,j]*y[j] >= u - 200*(1-sr[i]);
s.t. b4{j in Cols}: sum{i in Rows} B[i,j]*x[i] >= v - 200*(1-sc[j]);
/* the player who sees the card cannot do worse than the one who doesn't */
s.t. edge: u >= v;

data;
set Rows := SS SL LS LL;
set Cols := CC CF FC FF;

param A :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param B :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
