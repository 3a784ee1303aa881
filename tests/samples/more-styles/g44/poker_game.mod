set R; set C;
param A{R,C}; param B{R,C};
set ALL := ({1} cross R) union ({2} cross C);
var pr{ALL} >= 0;
var use{ALL} binary;
var eu{ALL};
var top{1..2};
s.t. dist{k in 1..2}: sum{(k,s) in ALL} pr[k,s] = 1;
s.t. exp_u{(k,s) in ALL}: eu[k,s] =
     if k = 1 then (sum{c in C} A[s,c]*pr[2,c]) else (sum{r in R} B[r,s]*pr[1,r]);
s.t. is_top{(k,s) in ALL}: eu[k,s] <= top[k];
s.t. if_used{(k,s) in ALL}: eu[k,s] >= top[k] - 100*(1-use[k,s]);
s.t. if_not{(k,s) in ALL}: pr[k,s] <= use[k,s];

data;
set R := SS SL LS LL;
set C := CC CF FC FF;

param A :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param B :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
