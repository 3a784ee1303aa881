set P1;
set P2;

param W1{P1,P2};  # winnings of player 1
param W2{P1,P2};  # winnings of player 2

var f{P1} >= 0;        # frequencies
var g{P2} >= 0;
var ev1{P1};           # EV of each line
var ev2{P2};
var top1;
var top2;
var r1{P1} >= 0;
var r2{P2} >= 0;
var b1{P1} binary;
var b2{P2} binary;

maximize hero: top1;

s.t. F: sum{h in P1} f[h] = 1;
s.t. G: sum{v in P2} g[v] = 1;
s.t. EV1{h in P1}: ev1[h] = sum{v in P2} g[v]*W1[h,v];
s.t. EV2{v in P2}: ev2[v] = sum{h in P1} f[h]*W2[h,v];
s.t. R1{h in P1}: r1[h] = top1 - ev1[h];
s.t. R2{v in P2}: r2[v] = top2 - ev2[v];

# b = 1 -> never used,  b = 0 -> no regret
s.t. N1{h in P1}: f[h] <= 1 - b1[h];
s.t. N2{v in P2}: g[v] <= 1 - b2[v];
s.t. Z1{h in P1}: r1[h] <= b1[h];
s.t. Z2{v in P2}: r2[v] <= b2[v];

solve;
printf{h in P1} "P1 %s %5.1f%%\n", h, 100*f[h];
printf{v in P2} "P2 %s %5.1f%%\n", v, 100*g[v];
end;
