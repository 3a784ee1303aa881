param k1; param k2;
param name1{1..k1} symbolic; param name2{1..k2} symbolic;
param cents1{1..k1,1..k2}; param cents2{1..k1,1..k2};
param M := 10000;
var a{1..k1} >= 0; var b{1..k2} >= 0;
var ia{1..k1} binary; var ib{1..k2} binary;
var ea; var eb;
s.t. suma: sum{i in 1..k1} a[i] = 1;
s.t. sumb: sum{j in 1..k2} b[j] = 1;
s.t. inda{i in 1..k1}: ia[i] >= a[i];
s.t. indb{j in 1..k2}: ib[j] >= b[j];
s.t. lea{i in 1..k1}: sum{j in 1..k2} cents1[i,j]*b[j] - ea <= 0;
s.t. leb{j in 1..k2}: sum{i in 1..k1} cents2[i,j]*a[i] - eb <= 0;
s.t. gea{i in 1..k1}: sum{j in 1..k2} cents1[i,j]*b[j] - ea >= M*(ia[i]-1);
s.t. geb{j in 1..k2}: sum{i in 1..k1} cents2[i,j]*a[i] - eb >= M*(ib[j]-1);
solve;
printf "| P1 strategy | prob | P2 strategy | prob |\n|---|---|---|---|\n";
printf{i in 1..min(k1,k2)} "| %s | %.4f | %s | %.4f |\n", name1[i], a[i], name2[i], b[i];
printf{i in k2+1..k1} "| %s | %.4f | | |\n", name1[i], a[i];
printf{j in k1+1..k2} "| | | %s | %.4f |\n", name2[j], b[j];

data;
param k1 := 4; param k2 := 4;
param name1 := 1 LS 2 SS 3 LL 4 SL;
param name2 := 1 FF 2 CF 3 CC 4 FC;
param cents1 :       1       2       3       4 :=
  1     900    -550     350    1800
  2     900    -100    -100     900
  3     900     900    -150    -150
  4     900    1350    -600   -1050;
param cents2 :       1       2       3       4 :=
  1   -1000     400    -600   -2000
  2   -1000    -100    -100   -1000
  3   -1000   -1000    -150    -150
  4   -1000   -1500     350     850;
end;
