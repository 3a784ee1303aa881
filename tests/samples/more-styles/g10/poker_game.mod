set ONE;
set TWO;

param a {ONE, TWO};
param b {ONE, TWO};
param bigM > 0;

var x {ONE} >= 0;
var y {TWO} >= 0;
var g {ONE} binary;
var h {TWO} binary;
var V;
var W;

maximize Bettor: V;

subject to SumX: sum {i in ONE} x[i] = 1;
subject to SumY: sum {j in TWO} y[j] = 1;
subject to NoGainX {i in ONE}: V - sum {j in TWO} a[i,j] * y[j] >= 0;
subject to NoGainY {j in TWO}: W - sum {i in ONE} b[i,j] * x[i] >= 0;
subject to TightX {i in ONE}: V - sum {j in TWO} a[i,j] * y[j] <= bigM * (1 - g[i]);
subject to TightY {j in TWO}: W - sum {i in ONE} b[i,j] * x[i] <= bigM * (1 - h[j]);
subject to UseX {i in ONE}: x[i] <= g[i];
subject to UseY {j in TWO}: y[j] <= h[j];

data;
set ONE := SS SL LS LL;
set TWO := CC CF FC FF;

param a :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param b :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
param bigM := 60;
end;
