## hw3 -- poker w/ rake
## a fold means no showdown, so I give P1 the whole ante
set P1; set P2;
param pay1{P1,P2}; param pay2{P1,P2};
var x{P1}>=0; var y{P2}>=0;
var loss1{P1}>=0; var loss2{P2}>=0;
var bad1{P1} binary; var bad2{P2} binary;
var best1; var best2;
minimize whatever: sum{s in P1} loss1[s] + sum{t in P2} loss2[t];
s.t. a: sum{s in P1} x[s]=1;
s.t. b: sum{t in P2} y[t]=1;
s.t. c{s in P1}: loss1[s]=best1-sum{t in P2} y[t]*pay1[s,t];
s.t. d{t in P2}: loss2[t]=best2-sum{s in P1} x[s]*pay2[s,t];
s.t. e{s in P1}: loss1[s]<=99*bad1[s];
s.t. f{t in P2}: loss2[t]<=99*bad2[t];
s.t. g{s in P1}: x[s]<=1-bad1[s];
s.t. h{t in P2}: y[t]<=1-bad2[t];

data;
set P1 := SS SL LS LL;
set P2 := CC CF FC FF;

param pay1 :
         CC     CF     FC     FF :=
  SS     -1     -1     10     10
  SL     -6     14    -10     10
  LS    3.5     -5   18.5     10
  LL   -1.5     10   -1.5     10;

param pay2 :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
