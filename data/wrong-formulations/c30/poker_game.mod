# Formulation 2 in the paper: penalise the regret of strategies that are played.
# Optimal value 0 <=> Nash equilibrium.

set PL := 1..2;
set S{PL};
set PS := setof{i in PL, s in S[i]} (i,s);

param g{i in PL, s in S[i], t in S[3-i]};     # own strategy first
param U{i in PL} := max{s in S[i], t in S[3-i]} g[i,s,t]
                  - min{s in S[i], t in S[3-i]} g[i,s,t];

var p{PS} >= 0;
var us{PS};
var u{PL};
var r{PS} >= 0;
var f{PS} >= 0;
var b{PS} binary;

minimize penalty: sum{(i,s) in PS} (f[i,s] - U[i]*b[i,s]);

s.t. dist{i in PL}:       sum{s in S[i]} p[i,s] = 1;
s.t. util{(i,s) in PS}:   us[i,s] = sum{t in S[3-i]} g[i,s,t]*p[3-i,t];
s.t. best{(i,s) in PS}:   u[i] >= us[i,s];
s.t. regr{(i,s) in PS}:   r[i,s] = u[i] - us[i,s];
s.t. supp{(i,s) in PS}:   p[i,s] <= 1 - b[i,s];
s.t. fdef{(i,s) in PS}:   f[i,s] >= r[i,s];

solve;
printf{(i,s) in PS} "%d %s p=%.4f r=%.4f\n", i, s, p[i,s], r[i,s];
end;
