set A1; set A2;
param R{A1,A2};
param C{A1,A2};

var x{A1} >= 0;   var y{A2} >= 0;
var ux;           var uy;
var rx{A1} >= 0;  var ry{A2} >= 0;
var playx{A1} binary;
var playy{A2} binary;

minimize dummy: 0;

s.t. sx: sum{a in A1} x[a] = 1;
s.t. sy: sum{b in A2} y[b] = 1;

s.t. defrx{a in A1}: rx[a] + sum{b in A2} R[a,b]*y[b] = ux;
s.t. defry{b in A2}: ry[b] + sum{a in A1} C[a,b]*x[a] = uy;

s.t. linkx{a in A1}: x[a] <= playx[a];
s.t. linky{b in A2}: y[b] <= playy[b];

/* either it is not played or the regret is zero */
s.t. compx{a in A1}: rx[a]*playx[a] = 0;
s.t. compy{b in A2}: ry[b]*playy[b] = 0;

solve;
display x, y;

data;
set A1 := SS SL LS LL;
set A2 := CC CF FC FF;
param R :=
  [SS,CC] -1  [SS,CF] -1  [SS,FC] 9  [SS,FF] 9
  [SL,CC] -6  [SL,CF] 13.5  [SL,FC] -10.5  [SL,FF] 9
  [LS,CC] 3.5  [LS,CF] -5.5  [LS,FC] 18  [LS,FF] 9
  [LL,CC] -1.5  [LL,CF] 9  [LL,FC] -1.5  [LL,FF] 9;
param C :=
  [SS,CC] -1  [SS,CF] -1  [SS,FC] -10  [SS,FF] -10
  [SL,CC] 3.5  [SL,CF] -15  [SL,FC] 8.5  [SL,FF] -10
  [LS,CC] -6  [LS,CF] 4  [LS,FC] -20  [LS,FF] -10
  [LL,CC] -1.5  [LL,CF] -10  [LL,FC] -1.5  [LL,FF] -10;
end;
