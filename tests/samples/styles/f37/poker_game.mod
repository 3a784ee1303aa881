set A; set B;
param ua{A,B}; param ub{A,B};
var p{A} >= 0; var q{B} >= 0;
var ya{A} binary; var yb{B} binary;
var va; var vb;
s.t. ca: sum{a in A} p[a] = 1;
s.t. cb: sum{b in B} q[b] = 1;
s.t. da{a in A}: p[a] <= ya[a];
s.t. db{b in B}: q[b] <= yb[b];
s.t. ea{a in A}: va >= sum{b in B} q[b]*ua[a,b];
s.t. eb{b in B}: vb >= sum{a in A} p[a]*ub[a,b];
s.t. fa{a in A}: va <= sum{b in B} q[b]*ua[a,b] + 77*(1-ya[a]);
s.t. fb{b in B}: vb <= sum{a in A} p[a]*ub[a,b] + 77*(1-yb[b]);
solve;
display p, q, va, vb;

data;
/* test
set A := rock paper scissors; set B := rock paper scissors;
param ua : rock paper scissors := rock 0 -1 1 paper 1 0 -1 scissors -1 1 0;
param ub : rock paper scissors := rock 0 1 -1 paper -1 0 1 scissors 1 -1 0;
*/
set A := SS SL LS LL;
set B := CC CF FC FF;
param ua :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;
param ub :     CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
