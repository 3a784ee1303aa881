# hw5 poker_game.mod

set strat1;
set strat2;

param pay1 {strat1, strat2};
param pay2 {strat1, strat2};
param bigm := 500;

var p1 {strat1} >= 0;
var p2 {strat2} >= 0;
var ut1 {strat1};
var ut2 {strat2};
var u1;
var u2;
var regret1 {strat1} >= 0;
var regret2 {strat2} >= 0;
var b1 {strat1} binary;
var b2 {strat2} binary;

minimize obj: 0;

s.t. total1: sum {i in strat1} p1[i] = 1;
s.t. total2: sum {j in strat2} p2[j] = 1;

s.t. utility1 {i in strat1}: ut1[i] = sum {j in strat2} p2[j] * pay1[i,j];
s.t. utility2 {j in strat2}: ut2[j] = sum {i in strat1} p1[i] * pay2[i,j];

s.t. highest1 {i in strat1}: u1 >= ut1[i];
s.t. highest2 {j in strat2}: u2 >= ut2[j];

s.t. regret1 {i in strat1}: regret1[i] = u1 - ut1[i];
s.t. regret2 {j in strat2}: regret2[j] = u1 - ut2[j];

s.t. played1 {i in strat1}: p1[i] <= 1 - b1[i];
s.t. played2 {j in strat2}: p2[j] <= 1 - b2[j];

s.t. bound1 {i in strat1}: regret1[i] <= bigm * b1[i];
s.t. bound2 {j in strat2}: regret2[j] <= bigm * b2[j];

data;

set strat1 := SS SL LS LL;
set strat2 := CC CF FC FF;

param pay1 :
      CC    CF    FC    FF :=
SS    -1    -1     9     9
SL    -6  13.5 -10.5     9
LS   3.5  -5.5    18     9
LL  -1.5     9  -1.5     9;

param pay2 :
      CC    CF    FC    FF :=
SS    -1    -1   -10   -10
SL   3.5   -15   8.5   -10
LS    -6     4   -20   -10
LL  -1.5   -10  -1.5   -10;

end;
