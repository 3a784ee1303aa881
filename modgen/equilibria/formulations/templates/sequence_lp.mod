# Optimal play in any constant-sum game tree with perfect recall, as a linear program.
# The sequence form of Koller, Megiddo and von Stengel (1996).
#
# A sequence is a player's own chain of choices from the start; sequence 0 is the empty one.
# Player 1 picks the probability of playing each sequence, and player 2 answers as well as
# possible. There is one variable per sequence, where the normal form has one per pure strategy.

{declarations}

var x{SEQ1} >= 0;  # the probability that player 1 makes all the choices of a sequence
var u;             # what player 1 earns when player 2 answers best
var v{INFO2};      # the part of u that comes from one of player 2's information sets onwards

maximize guarantee: u;

# The empty sequence is always played, and each information set shares out its parent.
s.t. start1: x[0] = 1;
s.t. flow1{h in INFO1}: sum{s in SEQ1: at1[s] = h} x[s] = x[parent1[h]];

# Player 2 takes the choice that leaves player 1 the least, so a value is at most what any one
# choice gives: the payoffs where that sequence ends, plus the information sets that follow it.
# The dual values (marginals) of these rows are player 2's optimal probabilities.
s.t. reply{t in SEQ2}:
    (if t = 0 then u else v[at2[t]])
    <= sum{(s,t) in ENDS} A[s,t] / scale * x[s] + sum{g in INFO2: parent2[g] = t} v[g];
