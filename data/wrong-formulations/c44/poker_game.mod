# Nash equilibrium model
# error says "multiplication of linear forms not allowed", but the paper
# has U*b as well so I left it

set First;
set Second;
param Table1{First, Second};
param Table2{First, Second};

var U >= 0;                 # a large number
var x{First} >= 0;
var y{Second} >= 0;
var utility1 >= 0;
var utility2 >= 0;
var regret1{First} >= 0;
var regret2{Second} >= 0;
var b1{First} binary;
var b2{Second} binary;

maximize Happiness: utility1 + utility2;

subject to Prob1: sum{f in First} x[f] = 1;
subject to Prob2: sum{s in Second} y[s] = 1;
subject to Reg1{f in First}: regret1[f] = utility1 - sum{s in Second} Table1[f,s]*y[s];
subject to Reg2{s in Second}: regret2[s] = utility2 - sum{f in First} Table2[f,s]*x[f];
subject to NotUsed1{f in First}: x[f] <= 1 - b1[f];
subject to NotUsed2{s in Second}: y[s] <= 1 - b2[s];
subject to Used1{f in First}: regret1[f] <= U*b1[f];
subject to Used2{s in Second}: regret2[s] <= U*b2[s];

data;
set First := SS SL LS LL;
set Second := CC CF FC FF;
param Table1:
  	CC	CF	FC	FF :=
SS	-1	-1	9	9
SL	-6	13.5	-10.5	9
LS	3.5	-5.5	18	9
LL	-1.5	9	-1.5	9;
param Table2:
  	CC	CF	FC	FF :=
SS	-1	-1	-10	-10
SL	3.5	-15	8.5	-10
LS	-6	4	-20	-10
LL	-1.5	-10	-1.5	-10;
end;
