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
minimize p: cash + sum{b in BONDS} price[b]*buy[b];
s.t. fv{t in 1..T}: cash*(1+rate)^t + sum{b in BONDS, k in 1..min(t, maturity[b])} coupon[b]*(1+rate)^(t-k)*buy[b]
   + sum{b in BONDS: maturity[b] <= t} 100*(1+rate)^(t-maturity[b])*buy[b] >= sum{k in 1..t} owed[k]*(1+rate)^(t-k);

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
