set s1; set s2;
param u1{s1,s2}; param u2{s1,s2};
var x{s1} >= 0; var y{s2} >= 0;
var b1{s1} binary; var b2{s2} binary;
var r1{s1} >= 0; var r2{s2} >= 0;
var v1; var v2;
s.t. sum1: sum{i in s1} x[i] = 1;
s.t. reg1{i in s1}: r1[i] = v1 - sum{j in s2} u1[i,j]*y[j];
s.t. off1{i in s1}: x[i] <= 1 - b1[i];
s.t. big1{i in s1}: r1[i] <= 50*b1[i];

# same thing for player 2
s.t. sum2: sum{j in s2} y[j] = 1;
s.t. reg2{j in s2}: r2[j] = v2 - sum{i in s1} u1[i,j]*x[i];
s.t. off2{j in s2}: y[j] <= 1 - b2[j];
s.t. big2{j in s2}: r2[j] <= 50*b2[j];

data;
set s1 := SS SL LS LL;
set s2 := CC CF FC FF;

param u1 :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param u2 :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
