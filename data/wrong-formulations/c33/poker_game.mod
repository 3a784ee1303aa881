# One block of constraints for both players; opp[k] is the other player.

set Players := {1,2};
param opp{k in Players} := 3 - k;
param n{Players} integer;
param payoff{Players, 1..n[1], 1..n[2]};
param M := (max{k in Players, i in 1..n[1], j in 1..n[2]} payoff[k,i,j])
         - (min{k in Players, i in 1..n[1], j in 1..n[2]} payoff[k,i,j]);

var prob{k in Players, 1..n[k]} >= 0;
var eu{k in Players, 1..n[k]};
var best{Players};
var off{k in Players, 1..n[k]} binary;

maximize Welfare: sum{k in Players} best[k];

s.t. Simplex{k in Players}:
  sum{s in 1..n[k]} prob[k,s] = 1;

s.t. Utility{k in Players, s in 1..n[k]}:
  eu[k,s] = sum{t in 1..n[opp[k]]}
    payoff[k,s,t] * prob[opp[k],t];

s.t. Best{k in Players, s in 1..n[k]}:
  best[k] >= eu[k,s];

s.t. Off{k in Players, s in 1..n[k]}:
  prob[k,s] <= 1 - off[k,s];

s.t. Regret{k in Players, s in 1..n[k]}:
  best[k] - eu[k,s] <= M * off[k,s];

solve;
display prob, best;
end;
