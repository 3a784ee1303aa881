# ECON 412, problem set 5
# Notation follows my lecture notes: sigma = mixed strategy, EU = expected utility.
# Strategies are numbered in the order given on the handout.

param K;      # number of pure strategies, player 1
param L;      # number of pure strategies, player 2
param pi1 {1..K, 1..L};
param pi2 {1..K, 1..L};
param M := 200;

var sigma1 {1..K} >= 0;
var sigma2 {1..L} >= 0;
var EU1 {1..K};
var EU2 {1..L};
var Vstar1;
var Vstar2;
var d1 {1..K} binary;     # dummy = 1 if not played
var d2 {1..L} binary;

maximize surplus: Vstar1 + Vstar2;

# (1) mixed strategies
s.t. adding_up1: sum {k in 1..K} sigma1[k] = 1;
s.t. adding_up2: sum {l in 1..L} sigma2[l] = 1;

# (2) expected utility = probability times payoff
s.t. expected1 {k in 1..K}: EU1[k] = sum {l in 1..L} sigma1[k] * pi1[k,l];
s.t. expected2 {l in 1..L}: EU2[l] = sum {k in 1..K} sigma2[l] * pi2[k,l];

# (3) incentive compatibility
s.t. IC1 {k in 1..K}: Vstar1 >= EU1[k];
s.t. IC2 {l in 1..L}: Vstar2 >= EU2[l];

# (4) complementary slackness
s.t. CS1a {k in 1..K}: sigma1[k] <= 1 - d1[k];
s.t. CS1b {k in 1..K}: Vstar1 - EU1[k] <= M * d1[k];
s.t. CS2a {l in 1..L}: sigma2[l] <= 1 - d2[l];
s.t. CS2b {l in 1..L}: Vstar2 - EU2[l] <= M * d2[l];

end;
