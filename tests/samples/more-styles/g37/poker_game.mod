set S; set T;
param g1{S,T}; param g2{S,T};
var x{S} >= 0; var y{T} >= 0;
var c1{S} binary; var c2{T} binary;
var z1; var z2;
s.t. full1: sum{i in S} x[i] = 1;
# s.t. full2: sum{j in T} y[j] = 1;
s.t. pick1{i in S}: x[i] <= c1[i];
s.t. pick2{j in T}: y[j] <= c2[j];
s.t. ceil1{i in S}: z1 >= sum{j in T} g1[i,j]*y[j];
s.t. ceil2{j in T}: z2 >= sum{i in S} g2[i,j]*x[i];
s.t. floor1{i in S}: z1 <= sum{j in T} g1[i,j]*y[j] + 75*(1-c1[i]);
s.t. floor2{j in T}: z2 <= sum{i in S} g2[i,j]*x[i] + 75*(1-c2[j]);
minimize o: sum{j in T} y[j] + sum{i in S} x[i];
solve;
display x, y, z1, z2;

data;
set S := SS SL LS LL;
set T := CC CF FC FF;

param g1 :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param g2 :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
