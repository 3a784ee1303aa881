set S1; set S2;
param u{S1,S2}; param v{S1,S2};
param maxsupp := 2;  # speeds up the search
var x{S1} >= 0; var y{S2} >= 0;
var X{S1} binary; var Y{S2} binary;
var U; var V;
s.t. C01: sum{i in S1} x[i] = 1;
s.t. C02: sum{j in S2} y[j] = 1;
s.t. C03{i in S1}: x[i] <= X[i];
s.t. C04{j in S2}: y[j] <= Y[j];
s.t. C05{i in S1}: U >= sum{j in S2} u[i,j]*y[j];
s.t. C06{j in S2}: V >= sum{i in S1} v[i,j]*x[i];
s.t. C07{i in S1}: U <= sum{j in S2} u[i,j]*y[j] + 999*(1-X[i]);
s.t. C08{j in S2}: V <= sum{i in S1} v[i,j]*x[i] + 999*(1-Y[j]);
s.t. C09: sum{i in S1} X[i] <= maxsupp;
s.t. C10: sum{j in S2} Y[j] <= maxsupp;
solve;
display x; display y; display U; display V;

data;
set S1 := SS SL LS LL;
set S2 := CC CF FC FF;

param u :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param v :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
