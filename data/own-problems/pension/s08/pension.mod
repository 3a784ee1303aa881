param T;
set BONDS;
param price{BONDS};
param coupon{BONDS};
param maturity{BONDS};
param supply{BONDS};
param owed{1..T};
param rate;

var buy{b in BONDS} >= 0, <= supply[b];
var cash >= 0;
var z{0..T} >= 0;
minimize Total: cash + sum{b in BONDS} price[b]*buy[b];
subject to Start: z[0] = cash;
subject to Year{t in 1..T}: sum{b in BONDS: maturity[b] > t} coupon[b]*buy[b]
   + sum{b in BONDS: maturity[b] = t} 100*buy[b] + (1+rate)*z[t-1] - z[t] = owed[t];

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
