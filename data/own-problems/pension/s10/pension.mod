param T;
set BONDS;
param price{BONDS};
param coupon{BONDS};
param maturity{BONDS};
param supply{BONDS};
param owed{1..T};
param rate;

var buy{BONDS} >= 0;
var cash >= 0;
var income{1..T};
var keep{1..T-1} >= 0;
minimize Spend: cash + sum{b in BONDS} price[b]*buy[b];
subject to Income{t in 1..T}: income[t] = sum{b in BONDS: t <= maturity[b]} coupon[b]*buy[b] + 100*sum{b in BONDS: t = maturity[b]} buy[b];
subject to Cover{t in 1..T}: income[t] + (1+rate)*(if t = 1 then cash else keep[t-1]) >= owed[t] + (if t < T then keep[t]);
subject to Supply{b in BONDS}: buy[b] <= supply[b];

data;

param T := 6;
param: BONDS: price coupon maturity supply :=
     B1   102     6     1   160
     B2   102     5     2   300
     B3   104     6     4   300
     B4   102     5     5   210
     B5   111     7     6   240;
param: owed :=
      1  8000
      2  7000
      3 15000
      4 10000
      5 14000
      6 15000;
param rate := 0.02;

end;
