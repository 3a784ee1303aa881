param T;
set BONDS;
param price{BONDS};
param coupon{BONDS};
param maturity{BONDS};
param supply{BONDS};
param owed{1..T};
param rate;

param df{t in 1..T} := 1/(1+rate)^t;
param pay{b in BONDS, t in 1..T} := if t < maturity[b] then coupon[b] else if t = maturity[b] then 100 + coupon[b] else 0;
var buy{BONDS} >= 0;
var cash >= 0;
minimize cost: sum{b in BONDS} price[b]*buy[b] + cash;
s.t. solvent{t in 1..T}: cash + sum{k in 1..t} df[k]*(sum{b in BONDS} pay[b,k]*buy[b] - owed[k]) >= 0;
s.t. market{b in BONDS}: buy[b] <= supply[b];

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
