/* I did not want a big M.  w1[i,j] stands for on1[i]*y[j], which can be
   linearized exactly because on1 is 0/1.  Then
      on1[i] * (EU(i) - EU(k)) >= 0   for every k
   is linear in w1.  Same for the other player. */
set S; set T;
param u1{S,T}; param u2{S,T};
var x{S} >= 0, <= 1;
var y{T} >= 0, <= 1;
var on1{S} binary;
var on2{T} binary;
var w1{S,T} >= 0;
var w2{S,T} >= 0;
s.t. simplex1: sum{i in S} x[i] = 1;
s.t. simplex2: sum{j in T} y[j] = 1;
s.t. supp1{i in S}: x[i] <= on1[i];
s.t. supp2{j in T}: y[j] <= on2[j];
s.t. ma{i in S, j in T}: w1[i,j] <= on1[i];
s.t. mb{i in S, j in T}: w1[i,j] <= y[j];
s.t. mc{i in S, j in T}: w1[i,j] >= y[j] + on1[i] - 1;
s.t. md{i in S, j in T}: w2[i,j] <= on2[j];
s.t. me{i in S, j in T}: w2[i,j] <= x[i];
s.t. mf{i in S, j in T}: w2[i,j] >= x[i] + on2[j] - 1;
s.t. br1{i in S, k in S diff {i}}: sum{j in T} (u1[i,j]-u1[k,j])*w1[i,j] >= 0;
s.t. br2{j in T, k in T diff {j}}: sum{i in S} (u2[i,j]-u2[i,k])*w2[i,j] >= 0;

data;
set S := LL LS SL SS;
set T := CC CF FC FF;

param u1 :
         CC     CF     FC     FF :=
  LL   -1.5      9   -1.5      9
  LS    3.5   -5.5     18      9
  SL     -6   13.5  -10.5      9
  SS     -1     -1      9      9;

param u2 :
         CC     CF     FC     FF :=
  LL   -1.5    -10   -1.5    -10
  LS     -6      4    -20    -10
  SL    3.5    -15    8.5    -10
  SS     -1     -1    -10    -10;
end;
