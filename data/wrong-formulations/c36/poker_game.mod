# Nash MIP, adapted from the knapsack example

set OPTIONS1;
set OPTIONS2;

param reward1{i in OPTIONS1, j in OPTIONS2};
param reward2{i in OPTIONS1, j in OPTIONS2};

var p1{i in OPTIONS1}, >= 0, <= 1;   # a probability, so between 0 and 1
var p2{j in OPTIONS2}, >= 0, <= 1;
var u1{i in OPTIONS1};
var u2{j in OPTIONS2};
var umax1;
var umax2;
var take1{i in OPTIONS1}, binary;
var take2{j in OPTIONS2}, binary;

maximize total_reward: umax1 + umax2;

s.t. utility1{i in OPTIONS1}: u1[i] = sum{j in OPTIONS2} reward1[i,j]*p2[j];
s.t. highest1{i in OPTIONS1}: umax1 >= u1[i];
s.t. taken1{i in OPTIONS1}: p1[i] <= take1[i];
s.t. regret1{i in OPTIONS1}: umax1 - u1[i] <= 100*(1 - take1[i]);

s.t. utility2{j in OPTIONS2}: u2[j] = sum{i in OPTIONS1} reward1[i,j]*p1[i];
s.t. highest2{j in OPTIONS2}: umax2 >= u2[j];
s.t. taken2{j in OPTIONS2}: p2[j] <= take2[j];
s.t. regret2{j in OPTIONS2}: umax2 - u2[j] <= 100*(1 - take2[j]);

data;

set OPTIONS1 := SS SL LS LL;
set OPTIONS2 := CC CF FC FF;

param reward1:
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param reward2:
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;

end;
