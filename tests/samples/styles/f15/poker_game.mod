set A1; set A2;
param r1{A1,A2}; param r2{A1,A2};
check: card(A1) >= 1 and card(A2) >= 1;
param w1 := max(1, max{a in A1, b in A2} r1[a,b] - min{a in A1, b in A2} r1[a,b]);
param w2 := max(1, max{a in A1, b in A2} r2[a,b] - min{a in A1, b in A2} r2[a,b]);
var pi1{A1} >= 0; var pi2{A2} >= 0;
var Q1{A1}; var Q2{A2};
var V1; var V2;
var greedy1{A1} binary; var greedy2{A2} binary;
s.t. policy1: sum{a in A1} pi1[a] = 1;
s.t. policy2: sum{b in A2} pi2[b] = 1;
s.t. q1{a in A1}: Q1[a] = sum{b in A2} pi2[b]*r1[a,b];
s.t. q2{b in A2}: Q2[b] = sum{a in A1} pi1[a]*r2[a,b];
s.t. v1{a in A1}: V1 >= Q1[a];
s.t. v2{b in A2}: V2 >= Q2[b];
s.t. adv1{a in A1}: (V1 - Q1[a])/w1 + greedy1[a] <= 1;
s.t. adv2{b in A2}: (V2 - Q2[b])/w2 + greedy2[b] <= 1;
s.t. mask1{a in A1}: pi1[a] <= greedy1[a];
s.t. mask2{b in A2}: pi2[b] <= greedy2[b];
solve;
printf '{\n  "player1": {';
printf{a in A1} '"%s": %.8f, ', a, pi1[a];
printf '"value": %.8f},\n  "player2": {', V1;
printf{b in A2} '"%s": %.8f, ', b, pi2[b];
printf '"value": %.8f}\n}\n', V2;

data;
set A1 := SS SL LS LL;
set A2 := CC CF FC FF;
param r1 :    CC    CF    FC    FF :=
  SS    -1    -1     9     9
  SL    -6  13.5 -10.5     9
  LS   3.5  -5.5    18     9
  LL  -1.5     9  -1.5     9;
param r2 :    CC    CF    FC    FF :=
  SS    -1    -1   -10   -10
  SL   3.5   -15   8.5   -10
  LS    -6     4   -20   -10
  LL  -1.5   -10  -1.5   -10;
end;
