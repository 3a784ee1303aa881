set P1_STRATS;
set P2_STRATS;
param u_1 {P1_STRATS, P2_STRATS};
param u_2 {P1_STRATS, P2_STRATS};
var x {P1_STRATS} >= 0;
var y {P2_STRATS} >= 0;
var in_1 {P1_STRATS} binary;
var in_2 {P2_STRATS} binary;
var v_1;
var v_2;
subject to sum_1: sum {s in P1_STRATS} x[s] = 1;
subject to sum_2: sum {t in P2_STRATS} y[t] = 1;
subject to sup_1 {s in P1_STRATS}: x[s] <= in_1[s];
subject to sup_2 {t in P2_STRATS}: y[t] <= in_2[t];
subject to opt_1 {s in P1_STRATS}: v_1 >= sum {t in P2_STRATS} u_1[s,t] * y[t];
subject to opt_2 {t in P2_STRATS}: v_2 >= sum {s in P1_STRATS} u_2[s,t] * x[s];
subject to ind_1 {s in P1_STRATS}: v_1 <= sum {t in P2_STRATS} u_1[s,t] * y[t] + 100 * (1 - in_1[s]);
subject to ind_2 {t in P2_STRATS}: v_2 <= sum {s in P1_STRATS} u_2[s,t] * x[s] + 100 * (1 - in_2[t]);

data;
set P1_STRATS := SS SL LS LL;
set P2_STRATS := CC CF FC FF;

param u_1 :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -1   13.5   -5.5      9
  LS    3.5   -5.5     18      9
  LL    3.5      9    3.5      9;

param u_2 :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -1      4    -15    -10
  LL    3.5    -10    3.5    -10;
end;
