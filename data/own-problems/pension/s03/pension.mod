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
var account{0..T};
minimize invest: cash + sum{b in BONDS} price[b]*buy[b];
s.t. open: account[0] = cash;
s.t. roll{t in 1..T}: account[t] = account[t-1]*(1+rate) - owed[t]
   + sum{b in BONDS: t <= maturity[b]} buy[b]*(if t = maturity[b] then coupon[b] + 100 else coupon[b]);
s.t. nodebt: account[T] >= 0;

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
