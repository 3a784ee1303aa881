# Player 1 moves first, so he picks the mix that is best for him given
# that player 2 best responds.
set LEAD; set FOLLOW;
param uL{LEAD,FOLLOW}; param uF{LEAD,FOLLOW};
var x{LEAD} >= 0;
var y{FOLLOW} binary;
var leadU; var followU;
maximize obj: leadU;
s.t. dist: sum{i in LEAD} x[i] = 1;
s.t. pick: sum{j in FOLLOW} y[j] = 1;
s.t. fb1{j in FOLLOW}: followU >= sum{i in LEAD} uF[i,j]*x[i];
s.t. fb2{j in FOLLOW}: followU <= sum{i in LEAD} uF[i,j]*x[i] + 1000*(1-y[j]);
s.t. lead{j in FOLLOW}: leadU <= sum{i in LEAD} uL[i,j]*x[i] + 1000*(1-y[j]);

data;
set LEAD := SS SL LS LL;
set FOLLOW := CC CF FC FF;

param uL :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param uF :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
