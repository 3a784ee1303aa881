# Game theory HW: poker
#
# regret = how far a pure strategy is from the equilibrium payoff.
# Only strategies without regret can be in the mix.

set Pure1;
set Pure2;
param Pay1 {Pure1, Pure2};
param Pay2 {Pure1, Pure2};
param Large := 100;

var mix1 {Pure1} >= 0, <= 1;
var mix2 {Pure2} >= 0, <= 1;
var exp1 {Pure1};
var exp2 {Pure2};
var eq1;
var eq2;
var regret1 {Pure1} >= 0;
var regret2 {Pure2} >= 0;
var out1 {Pure1} binary;
var out2 {Pure2} binary;

minimize Anything: 1;

subject to Total1: sum {a in Pure1} mix1[a] = 1;
subject to Total2: sum {b in Pure2} mix2[b] = 1;

subject to Expect1 {a in Pure1}:
	exp1[a] = sum {b in Pure2} Pay1[a,b] * mix2[b];
subject to Expect2 {b in Pure2}:
	exp2[b] = sum {a in Pure1} Pay2[a,b] * mix1[a];

subject to Regret1 {a in Pure1}:
	regret1[a] = exp1[a] - eq1;
subject to Regret2 {b in Pure2}:
	regret2[b] = exp2[b] - eq2;

subject to Out1 {a in Pure1}: mix1[a] <= 1 - out1[a];
subject to Out2 {b in Pure2}: mix2[b] <= 1 - out2[b];
subject to In1 {a in Pure1}: regret1[a] <= Large * out1[a];
subject to In2 {b in Pure2}: regret2[b] <= Large * out2[b];

data;

set Pure1 := SS SL LS LL;
set Pure2 := CC CF FC FF;

param Pay1 :
   	CC	CF	FC	FF :=
 SS	-1	-1	9	9
 SL	-6	13.5	-10.5	9
 LS	3.5	-5.5	18	9
 LL	-1.5	9	-1.5	9;

param Pay2 :
   	CC	CF	FC	FF :=
 SS	-1	-1	-10	-10
 SL	3.5	-15	8.5	-10
 LS	-6	4	-20	-10
 LL	-1.5	-10	-1.5	-10;

end;
