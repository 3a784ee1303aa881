set STRAT1;   # pure strategies of player one
set STRAT2;   # pure strategies of player two
param payoff1{STRAT1, STRAT2};
param payoff2{STRAT1, STRAT2};
param bigM := 100;
var prob1{STRAT1} >= 0;
var prob2{STRAT2} >= 0;
var flag1{STRAT1} binary;
var flag2{STRAT2} binary;
var regret1{STRAT1} >= 0;
var regret2{STRAT2} >= 0;
var util1;
var util2;
minimize total_regret: sum{s in STRAT1} regret1[s] + sum{t in STRAT2} regret2[t];
# probabilities add up to one
s.t. add1: sum{s in STRAT1} prob1[s] = 1;
s.t. add2: sum{t in STRAT2} prob2[t] = 1;
# regret is what you give up by playing a strategy
s.t. def1{s in STRAT1}: regret1[s] = util1 - sum{t in STRAT2} payoff1[s,t]*prob2[t];
s.t. def2{t in STRAT2}: regret2[t] = util2 - sum{s in STRAT1} payoff2[s,t]*prob1[s];
# either no probability or no regret
s.t. either1{s in STRAT1}: prob1[s] <= 1 - flag1[s];
s.t. either2{t in STRAT2}: prob2[t] <= flag2[t];
s.t. or1{s in STRAT1}: regret1[s] <= bigM*flag1[s];
s.t. or2{t in STRAT2}: regret2[t] <= bigM*flag2[t];

data;
set STRAT1 := SS SL LS LL;
set STRAT2 := CC CF FC FF;
param payoff1 :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;
param payoff2 :     CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
