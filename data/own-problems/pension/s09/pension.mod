param T;
set BONDS;
param price{BONDS};
param coupon{BONDS};
param maturity{BONDS};
param supply{BONDS};
param owed{1..T};
param rate;

var buy{b in BONDS} >= 0 <= supply[b];
var cash;
var f{s in 0..T, t in 1..T: s <= t} >= 0;  # set aside in s for the payment in t
minimize z: cash + sum{b in BONDS} buy[b]*price[b];
s.t. src0: cash = sum{t in 1..T} f[0,t];
s.t. src{s in 1..T}: sum{t in s .. T} f[s,t] <= sum{b in BONDS: s <= maturity[b]} (coupon[b] + (if s = maturity[b] then 100))*buy[b];
s.t. dst{t in 1..T}: sum{s in 0..t} f[s,t]*(1+rate)**(t-s) = owed[t];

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
