# poker game
# Alice = row player, Bob = column player

set AliceMoves;
set BobMoves;
param payA {AliceMoves, BobMoves};
param payB {AliceMoves, BobMoves};

var alice {AliceMoves} >= 0;
var bob {BobMoves} >= 0;
var bestA;
var bestB;
var skipA {AliceMoves} binary;
var skipB {BobMoves} binary;

maximize total: bestA + bestB;

# probabilities
s.t. oneA: sum {a in AliceMoves} alice[a] = 1;
s.t. oneB: sum {b in BobMoves} bob[b] = 1

# nothing is better than the best
s.t. topA {a in AliceMoves}: bestA >= sum {b in BobMoves} payA[a,b] * bob[b];
s.t. topB {b in BobMoves}: bestB >= sum {a in AliceMoves} payB[a,b] * alice[a];

# skipped moves get probability 0
s.t. zeroA {a in AliceMoves}: alice[a] + skipA[a] <= 1;
s.t. zeroB {b in BobMoves}: bob[b] + skipB[b] <= 1;

# other moves have no regret
s.t. regA {a in AliceMoves}:
   bestA - sum {b in BobMoves} payA[a,b] * bob[b] <= 500 * skipA[a];
s.t. regB {b in BobMoves}:
   bestB - sum {a in AliceMoves} payB[a,b] * alice[a] <= 500 * skipB[b];

data;
set AliceMoves := SS SL LS LL;
set BobMoves := CC CF FC FF;
param payA :
          CC     CF     FC     FF :=
   SS     -1     -1      9      9
   SL     -6   13.5  -10.5      9
   LS    3.5   -5.5     18      9
   LL   -1.5      9   -1.5      9 ;
param payB :
          CC     CF     FC     FF :=
   SS     -1     -1    -10    -10
   SL    3.5    -15    8.5    -10
   LS     -6      4    -20    -10
   LL   -1.5    -10   -1.5    -10 ;
end;
