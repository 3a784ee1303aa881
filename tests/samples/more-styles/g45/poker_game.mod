set Ro; set Co;
param X{Ro,Co}; param Y{Ro,Co};
var x{Ro} >= 0; var y{Co} >= 0;
var er{Ro}; var ec{Co};
var nr{Ro} binary; var nc{Co} binary;
var mr; var mc;
minimize z: mr + mc;
s.t. sr: sum{i in Ro} x[i] = 1;
s.t. sc: sum{j in Co} y[j] = 1;
# minimizing pushes these down to the expected payoffs, so >= is enough
s.t. dr{i in Ro}: er[i] >= sum{j in Co} X[i,j]*y[j];
s.t. dc{j in Co}: ec[j] >= sum{i in Ro} Y[i,j]*x[i];
s.t. tr_{i in Ro}: mr >= er[i];
s.t. tc{j in Co}: mc >= ec[j];
s.t. rr{i in Ro}: mr - er[i] <= 100*nr[i];
s.t. rc{j in Co}: mc - ec[j] <= 100*nc[j];
s.t. pr{i in Ro}: x[i] <= 1 - nr[i];
s.t. pc{j in Co}: y[j] <= 1 - nc[j];

data;
set Ro := SS SL LS LL;
set Co := CC CF FC FF;

param X :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param Y :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
