set Me; set Them;
param mine{Me,Them}; param theirs{Me,Them};
var x{Me} >= 0; var y{Them} >= 0;
var p{Me} binary; var q{Them} binary;
var m; var t;
s.t. A: sum{i in Me} x[i] = 1;
s.t. B: sum{j in Them} y[j] = 1;
s.t. C{i in Me}: x[i] <= p[i];
s.t. D{j in Them}: y[j] <= q[j];
s.t. E{i in Me}: sum{j in Them} (mine[i,j]*y[j]) - m <= 0;
s.t. F{j in Them}: sum{i in Me} (theirs[i,j]*x[i]) - t <= 0;
s.t. G{i in Me}: m - sum{j in Them} (mine[i,j]*y[j]) <= 120 - 120*p[i];
s.t. H{j in Them}: t - sum{i in Me} (theirs[i,j]*x[i]) <= 120 - 120*q[j];
solve;
printf "player,strategy,probability\n";
printf{i in Me} "1,%s,%.8f\n", i, x[i];
printf{j in Them} "2,%s,%.8f\n", j, y[j];

data;
set Me := SS SL LS LL;
set Them := CC CF FC FF;
param : mine theirs :=
SS CC -2 -2   # SS vs CC
SS CF -2 -2   # SS vs CF
SS FC 9 -10   # SS vs FC
SS FF 9 -10   # SS vs FF
SL CC -6 3.5   # SL vs CC
SL CF 13.5 -15   # SL vs CF
SL FC -10.5 8.5   # SL vs FC
SL FF 9 -10   # SL vs FF
LS CC 3.5 -6   # LS vs CC
LS CF -5.5 4   # LS vs CF
LS FC 18 -20   # LS vs FC
LS FF 9 -10   # LS vs FF
LL CC -1.5 -1.5   # LL vs CC
LL CF 9 -10   # LL vs CF
LL FC -1.5 -1.5   # LL vs FC
LL FF 9 -10   # LL vs FF
;
end;
