set PLAYERS;
param opp{PLAYERS} symbolic in PLAYERS;
set ACT{PLAYERS};
# pay[p, what p does, what the opponent does]
param pay{p in PLAYERS, ACT[p], ACT[opp[p]]};
param spread{p in PLAYERS} :=
    (max{a in ACT[p], b in ACT[opp[p]]} pay[p,a,b])
  - (min{a in ACT[p], b in ACT[opp[p]]} pay[p,a,b]);

var prob{p in PLAYERS, ACT[p]} >= 0;
var regret{p in PLAYERS, ACT[p]} >= 0;
var skip{p in PLAYERS, ACT[p]} binary;
var value{PLAYERS};

s.t. distribution{p in PLAYERS}: sum{a in ACT[p]} prob[p,a] = 1;
s.t. def_regret{p in PLAYERS, a in ACT[p]}:
    regret[p,a] = value[p] - sum{b in ACT[opp[p]]} pay[p,a,b] * prob[opp[p],b];
s.t. no_prob{p in PLAYERS, a in ACT[p]}: prob[p,a] <= 1 - skip[p,a];
s.t. no_regret{p in PLAYERS, a in ACT[p]}: regret[p,a] <= spread[p] * skip[p,a];
solve;
for {p in PLAYERS} {
  printf "%s:\n  value: %g\n  strategy:\n", p, value[p];
  for {a in ACT[p]} printf "    %s: %g\n", a, prob[p,a];
}

data;
set PLAYERS := caller bettor;
param opp := bettor caller  caller bettor;
set ACT[bettor] := SS SL LS LL;
set ACT[caller] := CC CF FC FF;
param pay :=
[bettor,*,*] :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9
[caller,*,*] (tr) :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
