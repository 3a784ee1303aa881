set One; set Two;
param pay_one{One,Two}; param pay_two{One,Two};
var w1{One} >= 0; var w2{Two} >= 0;
var z1{One} binary; var z2{Two} binary;
var best1; var best2;
s.t. weights1: sum{o in One} w1[o] = 1;
s.t. weights2: sum{t in Two} w2[t] = 1;
s.t. zero1{o in One}: w1[o] <= z1[o];
s.t. zero2{t in Two}: w2[t] <= z2[t];
s.t. max1{o in One}: best1 >= sum{t in Two} w2[t]*pay_one[o,t];
s.t. max2{t in Two}: best2 >= sum{o in One} w1[o]*pay_two[o,t];
s.t. eq1{o in One}: best1 - sum{t in Two} w2[t]*pay_one[o,t] <= 300 - 300*z1[o];
s.t. eq2{t in Two}: best2 - sum{o in One} w1[o]*pay_two[o,t] <= 300 - 300*z2[t];
solve;
for {o in One} printf "Player 1 plays %s with probability %.3f\n", o, z1[o];
for {t in Two} printf "Player 2 plays %s with probability %.3f\n", t, z2[t];

data;
set One := SS SL LS LL;
set Two := CC CF FC FF;
param pay_one :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;
param pay_two :     CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
