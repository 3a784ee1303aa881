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
var s{1..T} >= 0;
param cf{b in BONDS, t in 1..T} := (if t <= maturity[b] then coupon[b] else 0) + (if t = maturity[b] then 100 else 0);
minimize cost: cash + sum{b in BONDS} price[b]*buy[b];
s.t. first: cash + sum{b in BONDS} cf[b,1]*buy[b] - s[1] = owed[1];
s.t. later{t in 2..T}: (1+rate)*s[t-1] + sum{b in BONDS} cf[b,t]*buy[b] - s[t] = owed[t];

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
