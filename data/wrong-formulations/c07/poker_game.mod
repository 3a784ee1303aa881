# Poker game.
# By the minimax theorem each player picks the mix that makes
# the worst case as good as possible, so I solve both problems together.

set Row;
set Col;
param A {Row, Col};
param B {Row, Col};

var x {Row} >= 0;
var y {Col} >= 0;
var v1;    # what player 1 gets
var v2;    # what player 2 gets

maximize Value: v1 + v2;

subject to Mix1: sum {i in Row} x[i] = 1;
subject to Mix2: sum {j in Col} y[j] = 1;

subject to Guarantee1 {j in Col}: sum {i in Row} A[i,j] * x[i] >= v1;
subject to Guarantee2 {i in Row}: sum {j in Col} B[i,j] * y[j] >= v2;

solve;

display x;
display y;
display v1, v2;

data;

set Row := SS SL LS LL;
set Col := CC CF FC FF;

param A:
        CC      CF      FC      FF :=
SS      -1      -1       9       9
SL      -6    13.5   -10.5       9
LS     3.5    -5.5      18       9
LL    -1.5       9    -1.5       9;

param B:
        CC      CF      FC      FF :=
SS      -1      -1     -10     -10
SL     3.5     -15     8.5     -10
LS      -6       4     -20     -10
LL    -1.5     -10    -1.5     -10;

end;
