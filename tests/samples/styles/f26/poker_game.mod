# I work with COSTS (money lost), so a best response has the lowest expected cost
set D1; set D2;
param cost1{D1,D2}; param cost2{D1,D2};
var x{D1} >= 0; var y{D2} >= 0;
var open1{D1} binary; var open2{D2} binary;
var least1; var least2;
minimize total_cost: least1 + least2;
s.t. flow1: sum{i in D1} x[i] = 1;
s.t. flow2: sum{j in D2} y[j] = 1;
s.t. floor1{i in D1}: sum{j in D2} cost1[i,j]*y[j] >= least1;
s.t. floor2{j in D2}: sum{i in D1} cost2[i,j]*x[i] >= least2;
s.t. ceil1{i in D1}: sum{j in D2} cost1[i,j]*y[j] <= least1 + 250*(1-open1[i]);
s.t. ceil2{j in D2}: sum{i in D1} cost2[i,j]*x[i] <= least2 + 250*(1-open2[j]);
s.t. gate1{i in D1}: x[i] <= open1[i];
s.t. gate2{j in D2}: y[j] <= open2[j];

data;
set D1 := SS SL LS LL;
set D2 := CC CF FC FF;
param cost1 :      CC      CF      FC      FF :=
  SS       1       1      -9      -9
  SL       6   -13.5    10.5      -9
  LS    -3.5     5.5     -18      -9
  LL     1.5      -9     1.5      -9;
param cost2 :      CC      CF      FC      FF :=
  SS       1       1      10      10
  SL    -3.5      15    -8.5      10
  LS       6      -4      20      10
  LL     1.5      10     1.5      10;
end;
