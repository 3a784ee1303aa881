# A Nash equilibrium of any two-player game in normal form, as a mixed-integer program.
# Formulation 1 of Sandholm, Gilpin and Conitzer (AAAI 2005).
#
# In an equilibrium, every pure strategy is either never played or a best response. That
# "either/or" is not linear, so one binary variable per strategy says which of the two holds.
# Nothing in the model is about a particular game: the size and the payoffs are data.

set S1;  # player 1's pure strategies, the rows
set S2;  # player 2's pure strategies, the columns

# Both tables have player 1's strategy first. A data section cannot hold a fraction such as 1/3,
# so a game that needs one lists whole numbers, and scale is their common denominator.
param A{S1, S2};  # player 1's payoffs, times scale
param B{S1, S2};  # player 2's payoffs, times scale
param scale > 0;

# The "big M". No regret can exceed a player's best payoff minus their worst. A smaller M could
# cut off equilibria, and a much larger one lets the solver's rounding pass for an answer.
param M1 := ((max{i in S1, j in S2} A[i,j]) - (min{i in S1, j in S2} A[i,j])) / scale;
param M2 := ((max{i in S1, j in S2} B[i,j]) - (min{i in S1, j in S2} B[i,j])) / scale;

var p1{S1} >= 0;    # the probability of each strategy
var p2{S2} >= 0;
var us1{S1};        # what each strategy earns against the opponent's mix
var us2{S2};
var u1;             # what the best strategy earns; no ">= 0", since a player may lose money
var u2;
var r1{S1} >= 0;    # regret: how far a strategy falls short of the best
var r2{S2} >= 0;
var b1{S1} binary;  # 1: never played;  0: may be played, so it must have no regret
var b2{S2} binary;

# The feasible points are exactly the equilibria, so no objective is needed. Adding
# one, such as "maximize welfare: u1 + u2;", chooses among them.

# Player 1

# (1) The probabilities form a distribution.
s.t. total1: sum{i in S1} p1[i] = 1;
# (2) A strategy earns the average of its row, weighted by the opponent's probabilities.
s.t. earns1{i in S1}: us1[i] = sum{j in S2} A[i,j] / scale * p2[j];
# (3) No strategy earns more than u1.
s.t. best1{i in S1}: u1 >= us1[i];
# (4) Regret is the shortfall.
s.t. regret1{i in S1}: r1[i] = u1 - us1[i];
# (5) If b is 1, the strategy is not played.
s.t. unused1{i in S1}: p1[i] <= 1 - b1[i];
# (6) If b is 0, the strategy has no regret. If b is 1, this says nothing.
s.t. used1{i in S1}: r1[i] <= M1 * b1[i];

# Player 2: the same six, down the columns.

s.t. total2: sum{j in S2} p2[j] = 1;
s.t. earns2{j in S2}: us2[j] = sum{i in S1} B[i,j] / scale * p1[i];
s.t. best2{j in S2}: u2 >= us2[j];
s.t. regret2{j in S2}: r2[j] = u2 - us2[j];
s.t. unused2{j in S2}: p2[j] <= 1 - b2[j];
s.t. used2{j in S2}: r2[j] <= M2 * b2[j];

data;

# King/Queen, 5% rake. Size: 4 x 4 pure strategies.
# A row is player 1's bet with a King, then with a Queen: S = small (10), L = large (20). A
# column is player 2's reply to each bet, smallest first: C = call, F = fold.

set S1 := SS SL LS LL;
set S2 := CC CF FC FF;

param scale := 1;

param A
   :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param B
   :    CC    CF    FC    FF :=
  SS    -1    -1   -10   -10
  SL   3.5   -15   8.5   -10
  LS    -6     4   -20   -10
  LL  -1.5   -10  -1.5   -10;

end;
