set first; set second;
param p{first, second};
param q{first, second};
param plo := min{i in first, j in second} p[i,j];
param phi := max{i in first, j in second} p[i,j];
param qlo := min{i in first, j in second} q[i,j];
param qhi := max{i in first, j in second} q[i,j];

var mix1{first} >= 0;
var mix2{second} >= 0;
var ok1{first} binary;
var ok2{second} binary;
var util1 >= plo, <= phi;
var util2 >= qlo, <= qhi;

s.t. whole1: sum{i in first} mix1[i] = 1;
s.t. whole2: sum{j in second} mix2[j] = 1;
s.t. only1{i in first}: mix1[i] <= ok1[i];
s.t. only2{j in second}: mix2[j] <= ok2[j];
s.t. above1{i in first}: util1 >= sum{j in second} p[i,j] * mix2[j];
s.t. above2{j in second}: util2 >= sum{i in first} q[i,j] * mix1[i];
s.t. below1{i in first}: util1 <= sum{j in second} p[i,j] * mix2[j] + (phi - plo) * (1 - ok1[i]);
s.t. below2{j in second}: util2 <= sum{i in first} q[i,j] * mix1[i] + (qhi - qlo) * (1 - ok2[j]);
solve;
display mix1, mix2, util1, util2;

data;
set first := SS SL LS LL;
set second := CC CF FC FF;

param p :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param q :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
