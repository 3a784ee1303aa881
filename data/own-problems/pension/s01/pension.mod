param T;
set BONDS;
param price{BONDS};
param coupon{BONDS};
param maturity{BONDS};
param supply{BONDS};
param owed{1..T};
param rate;

var buy{BONDS};
var cash >= 0;
var frac{BONDS} >= 0, <= 1;
var held{BONDS, 1..T+1};
var acct{1..T} >= 0;
maximize neg: -cash - sum{b in BONDS} price[b]*supply[b]*frac[b];
s.t. e1{b in BONDS}: buy[b] = supply[b]*frac[b];
s.t. e2{b in BONDS, t in 1..T+1}: held[b,t] = if t <= maturity[b] then buy[b] else 0;
s.t. e3{t in 1..T}: acct[t] + owed[t] = (1+rate)*(if t > 1 then acct[t-1] else cash)
     + sum{b in BONDS} (coupon[b]*held[b,t] + 100*(held[b,t] - held[b,t+1]));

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
