# In a mixed equilibrium each player makes the other one indifferent.
# (glpsol says no feasible solution, I ran out of time to find out why)
set P; set Q;
param a{P,Q}; param b{P,Q};
var x{P} >= 0; var y{Q} >= 0; var v; var w;
maximize total: v + w;
s.t. px: sum{i in P} x[i] = 1;
s.t. py: sum{j in Q} y[j] = 1;
s.t. indiff1{i in P}: sum{j in Q} a[i,j]*y[j] = v;
s.t. indiff2{j in Q}: sum{i in P} b[i,j]*x[i] = w;

data;
set P := SS SL LS LL;
set Q := CC CF FC FF;

param a :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param b :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
