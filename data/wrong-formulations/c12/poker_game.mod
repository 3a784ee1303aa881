# MIP Nash

set S;      # player 1
set T;      # player 2
param a {S,T};
param c {S,T};
param U := 40;     # bigger than any payoff difference

var p {S} >= 0;
var q {T} >= 0;
var bS {S} >= 0, <= 1;    # 0 or 1
var bT {T} >= 0, <= 1;
var rS {S} >= 0;
var rT {T} >= 0;
var uS;
var uT;

maximize z : uS + uT ;

s.t. one : sum {s in S} p[s] = 1 ;
s.t. two : sum {t in T} q[t] = 1 ;
s.t. three {s in S} : rS[s] = uS - sum {t in T} a[s,t] * q[t] ;
s.t. four {t in T} : rT[t] = uT - sum {s in S} c[s,t] * p[s] ;
s.t. five {s in S} : p[s] <= 1 - bS[s] ;
s.t. six {t in T} : q[t] <= 1 - bT[t] ;
s.t. seven {s in S} : rS[s] <= U * bS[s] ;
s.t. eight {t in T} : rT[t] <= U * bT[t] ;

data ;
set S := SS SL LS LL ;
set T := CC CF FC FF ;
param a :
       CC     CF     FC     FF :=
SS     -1     -1      9      9
SL     -6   13.5  -10.5      9
LS    3.5   -5.5     18      9
LL   -1.5      9   -1.5      9 ;
param c :
       CC     CF     FC     FF :=
SS     -1     -1    -10    -10
SL    3.5    -15    8.5    -10
LS     -6      4    -20    -10
LL   -1.5    -10   -1.5    -10 ;
end ;
