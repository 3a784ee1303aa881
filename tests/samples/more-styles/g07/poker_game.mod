set Row;
set Col;
param R{Row,Col};
param C{Row,Col};
param L, := 100;
var x{Row}, >= 0;
var y{Col}, >= 0;
var s{Row}, binary;
var t{Col}, binary;
var vr;
var vc;
s.t. mixR: sum{i in Row} x[i] = 1;
s.t. mixC: sum{j in Col} y[j] = 1;
s.t. inR{i in Row}: x[i] <= s[i];
s.t. inC{j in Col}: y[j] <= t[j];
s.t. upR{i in Row}: sum{j in Col} R[i,j]*y[j] <= vr;
s.t. upC{j in Col}: sum{i in Row} C[i,j]*x[i] <= vc;
s.t. loR{i in Row}: sum{j in Col} R[i,j]*y[j] >= vr - L*(1-s[i]);
s.t. loC{j in Col}: sum{i in Row} C[i,j]*x[i] >= vc - L*(1-t[j]);
# both players mix over the same number of strategies (support enumeration slides)
s.t. balanced: sum{i in Row} s[i] = sum{j in Col} t[j];

data;
set Row := SS SL LS LL;
set Col := CC CF FC FF;

param R :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param C :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
