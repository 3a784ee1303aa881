set M1; set M2;
param c1{M1,M2}; param c2{M1,M2};
param big;
var x1{M1} >= 0; var x2{M2} >= 0;
var y1{M1} binary; var y2{M2} binary;
var s1{M1} >= 0; var s2{M2} >= 0;
var v1; var v2;
minimize casino: -v1 - v2;
s.t. tot1: sum{i in M1} x1[i] = 1;
s.t. tot2: sum{j in M2} x2[j] = 1;
s.t. ev1{i in M1}: sum{j in M2} c1[i,j]*x2[j] + s1[i] = v1;
s.t. ev2{j in M2}: sum{i in M1} c2[i,j]*x1[i] + s2[j] = v2;
s.t. on1{i in M1}: x1[i] <= y1[i];
s.t. on2{j in M2}: x2[j] <= y2[j];
s.t. sl1{i in M1}: s1[i] <= big*(1-y1[i]);
s.t. sl2{j in M2}: s2[j] <= big*(1-y2[j]);
s.t. nofreemoney: v1 + v2 <= 0;

data;
param big := 100;
set M1 := SS SL LS LL;
set M2 := CC CF FC FF;
param c1 :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;
param c2 :     CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
