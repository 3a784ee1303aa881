set bets; set replies;
param u{bets,replies}; param v{bets,replies};
var p{bets} >= 0; var q{replies} >= 0;
var bp{bets} binary; var bq{replies} binary;
var U; var V;
s.t. one: sum{i in bets} p[i] = 1;
s.t. two: sum{j in replies} q[j] = 1;
s.t. three{i in bets}: U >= sum{j in replies} u[i,j]*q[j];
s.t. four{j in replies}: V >= sum{i in bets} v[i,j]*p[i];
s.t. five{i in bets}: U - 60*bp[i] <= sum{j in replies} u[i,j]*q[j];
s.t. six{j in replies}: V - 60*bq[j] <= sum{i in bets} v[i,j]*p[i];
s.t. seven{i in bets}: p[i] <= 1 - bp[i];
s.t. eight{j in replies}: q[j] <= 1 - bq[j];
solve;
printf{i in bets} "P1(%s)=%.4f\n", i, p[i];
printf{j in replies} "P2(%s)=%.4f\n", j, q[j];

data;
set bets := SS SL LS LL;
set replies := CC CF FC FF;
param u :      CC      CF      FC      FF :=
  SS      -1      -1       9       9
  SL      -6    13.5   -10.5       9
  LS     3.5    -5.5      18       9
  LL    -1.5       9    -1.5       9;
param v :      CC      CF      FC      FF :=
  SS      -1      -1     -10     -10
  SL     3.5     -15     8.5     -10
  LS      -6       4     -20     -10
  LL    -1.5     -10    -1.5     -10;
end;
