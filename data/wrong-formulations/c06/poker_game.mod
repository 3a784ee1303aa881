set I;
set J;
param u1{i in I, j in J};
param u2{i in I, j in J};
param M;

var s1{i in I} >= 0;
var s2{j in J} >= 0;

# --- player 1 ---
var e1{i in I};
var max1;
var z1{i in I} binary;
s.t. P1a: sum{i in I} s1[i] = 1;
s.t. P1b{i in I}: e1[i] = sum{j in J} u1[i,j]*s2[j];
s.t. P1c{i in I}: max1 >= e1[i];
s.t. P1d{i in I}: s1[i] <= 1 - z1[i];
s.t. P1e{i in I}: max1 - e1[i] <= M*z1[i];

# --- player 2 (same thing) ---
var e2{j in J};
var max2;
var z2{j in J} binary;
s.t. P2a: sum{j in J} s2[j] = 1;
s.t. P2b{j in J}: e2[j] = sum{i in I} u1[i,j]*s1[i];
s.t. P2c{j in J}: max2 >= e2[j];
s.t. P2d{j in J}: s2[j] <= 1 - z2[j];
s.t. P2e{j in J}: max2 - e2[j] <= M*z2[j];

maximize obj: max1 + max2;

data;
set I := SS SL LS LL;
set J := CC CF FC FF;
param M := 100;
param u1 :
       CC     CF     FC     FF :=
SS     -1     -1      9      9
SL     -6   13.5  -10.5      9
LS    3.5   -5.5     18      9
LL   -1.5      9   -1.5      9;
param u2 :
       CC     CF     FC     FF :=
SS     -1     -1    -10    -10
SL    3.5    -15    8.5    -10
LS     -6      4    -20    -10
LL   -1.5    -10   -1.5    -10;
end;
