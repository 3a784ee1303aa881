# everything is indexed by player, as in the paper
set I := {1, 2};
set S{I};
param pay{I, S[1], S[2]};
param U{i in I} := max{s in S[1], t in S[2]} pay[i,s,t] - min{s in S[1], t in S[2]} pay[i,s,t];

var p{i in I, S[i]} >= 0;
var us{i in I, S[i]};
var u{I};
var r{i in I, S[i]};
var b{i in I, S[i]} binary;

s.t. simplex{i in I}: sum{s in S[i]} p[i,s] = 1;
s.t. eu1{s in S[1]}: us[1,s] = sum{t in S[2]} p[2,t]*pay[1,s,t];
s.t. eu2{t in S[2]}: us[2,t] = sum{s in S[1]} p[1,s]*pay[2,s,t];
s.t. regret{i in I, s in S[i]}: r[i,s] = u[i] - us[i,s];
s.t. off{i in I, s in S[i]}: p[i,s] <= 1 - b[i,s];
s.t. on{i in I, s in S[i]}: r[i,s] <= U[i]*b[i,s];

solve;
for {i in I} {
  printf "player %d, u = %g\n", i, u[i];
  printf{s in S[i]} "\t%s\t%g\n", s, p[i,s];
}

data;
set S[1] := SS SL LS LL;
set S[2] := CC CF FC FF;
param pay :=
[1,*,*] :
      CC    CF    FC    FF :=
SS    -1    -1     9     9
SL    -6  13.5 -10.5     9
LS   3.5  -5.5    18     9
LL  -1.5     9  -1.5     9
[2,*,*] :
      CC    CF    FC    FF :=
SS    -1    -1   -10   -10
SL   3.5   -15   8.5   -10
LS    -6     4   -20   -10
LL  -1.5   -10  -1.5   -10;
end;
