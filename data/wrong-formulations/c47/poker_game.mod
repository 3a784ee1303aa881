/* poker: what one player wins the other one loses */

set I;
set J;
param win1{I, J};
param win2{I, J};

param M := max{i in I, j in J}
             max(abs(win1[i,j]), abs(win2[i,j]));

var s{I} >= 0;
var t{J} >= 0;
var val1;
var val2;
var gap1{I} >= 0;
var gap2{J} >= 0;
var bad1{I} binary;
var bad2{J} binary;

maximize first_player: val1;

s.t. total_s: sum{i in I} s[i] = 1;
s.t. total_t: sum{j in J} t[j] = 1;

s.t. g1{i in I}: gap1[i] = val1 - sum{j in J} win1[i,j] * t[j];
s.t. g2{j in J}: gap2[j] = val2 - sum{i in I} (-win1[i,j]) * s[i];

s.t. m1{i in I}: gap1[i] <= M * bad1[i];
s.t. m2{j in J}: gap2[j] <= M * bad2[j];

s.t. n1{i in I}: s[i] <= 1 - bad1[i];
s.t. n2{j in J}: t[j] <= 1 - bad2[j];

solve;
display s, t, val1, val2;

data;
set I := SS SL LS LL;
set J := CC CF FC FF;
param win1 :
       CC     CF     FC     FF :=
SS     -1     -1      9      9
SL     -6   13.5  -10.5      9
LS    3.5   -5.5     18      9
LL   -1.5      9   -1.5      9;
param win2 :
       CC     CF     FC     FF :=
SS     -1     -1    -10    -10
SL    3.5    -15    8.5    -10
LS     -6      4    -20    -10
LL   -1.5    -10   -1.5    -10;
end;
