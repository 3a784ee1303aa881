# POKER GAME

# SETS
set STRAT1;
set STRAT2;

# PARAMETERS
param PAYOFF1{STRAT1,STRAT2};
param PAYOFF2{STRAT1,STRAT2};
param BIG;

# VARIABLES
var P{STRAT1};
var Q{STRAT2};
var V1;
var V2;
var REG1{STRAT1} >= 0;
var REG2{STRAT2} >= 0;
var B1{STRAT1} binary;
var B2{STRAT2} binary;

# OBJECTIVE
maximize TOTAL: V1 + V2;

# CONSTRAINTS
subject to SUMP: sum{i in STRAT1} P[i] = 1;
subject to SUMQ: sum{j in STRAT2} Q[j] = 1;
subject to DEF1{i in STRAT1}: REG1[i] = V1 - sum{j in STRAT2} PAYOFF1[i,j]*Q[j];
subject to DEF2{j in STRAT2}: REG2[j] = V2 - sum{i in STRAT1} PAYOFF2[i,j]*P[i];
subject to PLAY1{i in STRAT1}: P[i] <= 1 - B1[i];
subject to PLAY2{j in STRAT2}: Q[j] <= 1 - B2[j];
subject to LIM1{i in STRAT1}: REG1[i] <= BIG*B1[i];
subject to LIM2{j in STRAT2}: REG2[j] <= BIG*B2[j];

end;
