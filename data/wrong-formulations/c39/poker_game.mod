/*  General bimatrix solver.
    Strategy names are symbolic; Strat[n] lists those of player n.  */

set N := {"P1", "P2"};
set Strat{N};

param pay{N, Strat["P1"], Strat["P2"]};
param M{n in N} :=
    max{a in Strat["P1"], b in Strat["P2"], c in Strat["P1"], d in Strat["P2"]}
        (pay[n,a,b] - pay[n,c,d]);

var sigma{n in N, Strat[n]} >= 0, <= 1;
var regret{n in N, Strat[n]} >= 0;
var unused{n in N, Strat[n]} binary;
var payoff{N} >= 0;

minimize constant: 0;

s.t. Distribution{n in N}: sum{s in Strat[n]} sigma[n,s] = 1;

s.t. RegretP1{a in Strat["P1"]}:
    regret["P1",a] = payoff["P1"] - sum{b in Strat["P2"]} pay["P1",a,b] * sigma["P2",b];
s.t. RegretP2{b in Strat["P2"]}:
    regret["P2",b] = payoff["P2"] - sum{a in Strat["P1"]} pay["P2",a,b] * sigma["P1",a];

s.t. NoMass{n in N, s in Strat[n]}: sigma[n,s] + unused[n,s] <= 1;
s.t. NoRegret{n in N, s in Strat[n]}: regret[n,s] <= M[n] * unused[n,s];

solve;

printf{n in N, s in Strat[n]} "%s plays %s w.p. %.6f\n", n, s, sigma[n,s];

end;
