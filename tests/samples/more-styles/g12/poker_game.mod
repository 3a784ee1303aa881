# Output is LaTeX so I can \input it into the writeup.
set Sa; set Sb;
param Ua{Sa,Sb}; param Ub{Sa,Sb};
param Ma; param Mb;   # payoff ranges
var x{Sa} >= 0; var y{Sb} >= 0;
var ea{Sa}; var eb{Sb}; var va; var vb;
var za{Sa} binary; var zb{Sb} binary;
s.t. pa: sum{i in Sa} x[i] = 1;
s.t. pb: sum{j in Sb} y[j] = 1;
s.t. da{i in Sa}: ea[i] = sum{j in Sb} y[j]*Ua[i,j];
s.t. db{j in Sb}: eb[j] = sum{i in Sa} x[i]*Ub[i,j];
s.t. ta{i in Sa}: ea[i] <= va;
s.t. tb{j in Sb}: eb[j] <= vb;
s.t. ra{i in Sa}: va - ea[i] <= Ma*za[i];
s.t. rb{j in Sb}: vb - eb[j] <= Mb*zb[j];
s.t. qa{i in Sa}: x[i] <= 1 - za[i];
s.t. qb{j in Sb}: y[j] <= 1 - zb[j];
solve;
printf "\\begin{tabular}{llr}\nPlayer & Strategy & Probability \\\\ \\hline\n";
printf{i in Sa} "1 & %s & $%.4f$ \\\\\n", i, x[i];
printf{j in Sb} "2 & %s & $%.4f$ \\\\\n", j, y[j];
printf "\\end{tabular}\n";

data;
set Sa := SS SL LS LL;
set Sb := CC CF FC FF;
param Ma := 30;
param Mb := 30;
param Ua :=
 [*,CC] SS -1  SL -6  LS 3.5  LL -1.5
 [*,CF] SS -1  SL 13.5  LS -5.5  LL 9
 [*,FC] SS 9  SL -10.5  LS 18  LL -1.5
 [*,FF] SS 9  SL 9  LS 9  LL 9;
param Ub :=
 [*,CC] SS -1  SL 3.5  LS -6  LL -1.5
 [*,CF] SS -1  SL -15  LS 4  LL -10
 [*,FC] SS -10  SL 8.5  LS -20  LL -1.5
 [*,FF] SS -10  SL -10  LS -10  LL -10;
end;
