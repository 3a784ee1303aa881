# A Nash equilibrium of any game tree with perfect recall, as a mixed-integer program.
# The sequence form of von Stengel (1996), with the binaries of Sandholm, Gilpin and Conitzer.
#
# A sequence is a player's own chain of choices from the start; sequence 0 is the empty one. In
# an equilibrium, every sequence is either never played or as good as any other choice there.

{declarations}
param B{ENDS};  # player 2's, likewise

# The "big M" of an information set: all the payoffs that can follow it, added without signs.
param M1{h in INFO1} := sum{s in SEQ1: at1[s] = h}
    (sum{(s,t) in ENDS} abs(A[s,t]) / scale + sum{g in INFO1: parent1[g] = s} M1[g]);
param M2{h in INFO2} := sum{t in SEQ2: at2[t] = h}
    (sum{(s,t) in ENDS} abs(B[s,t]) / scale + sum{g in INFO2: parent2[g] = t} M2[g]);

var x1{SEQ1} >= 0;             # the probability of making all the choices of a sequence
var x2{SEQ2} >= 0;
var u1;                        # a player's payoff
var v1{INFO1};                 # the part of it from one information set onwards
var u2;
var v2{INFO2};
var r1{SEQ1} >= 0;             # regret: how far a choice falls short of the best one there
var r2{SEQ2} >= 0;
var b1{SEQ1 diff {0}} binary;  # 1: never played;  0: may be played, so it must have no regret
var b2{SEQ2 diff {0}} binary;

{objective}

# Player 1

# The empty sequence is always played, and each information set shares out its parent.
s.t. start1: x1[0] = 1;
s.t. flow1{h in INFO1}: sum{s in SEQ1: at1[s] = h} x1[s] = x1[parent1[h]];
# A choice earns the payoffs where its sequence ends, plus the information sets that follow it.
s.t. regret1{s in SEQ1}:
    (if s = 0 then u1 else v1[at1[s]])
    = r1[s] + sum{(s,t) in ENDS} A[s,t] / scale * x2[t] + sum{g in INFO1: parent1[g] = s} v1[g];
s.t. best1: r1[0] = 0;
# Either a sequence is not played, or it has no regret.
s.t. unused1{s in SEQ1 diff {0}}: x1[s] <= 1 - b1[s];
s.t. used1{s in SEQ1 diff {0}}: r1[s] <= M1[at1[s]] * b1[s];
# Some choice is best at every information set. Saying so loses nothing and speeds the search.
s.t. some1{h in INFO1}: sum{s in SEQ1: at1[s] = h} b1[s] <= card({s in SEQ1: at1[s] = h}) - 1;

# Player 2: the same.

s.t. start2: x2[0] = 1;
s.t. flow2{h in INFO2}: sum{t in SEQ2: at2[t] = h} x2[t] = x2[parent2[h]];
s.t. regret2{t in SEQ2}:
    (if t = 0 then u2 else v2[at2[t]])
    = r2[t] + sum{(s,t) in ENDS} B[s,t] / scale * x1[s] + sum{g in INFO2: parent2[g] = t} v2[g];
s.t. best2: r2[0] = 0;
s.t. unused2{t in SEQ2 diff {0}}: x2[t] <= 1 - b2[t];
s.t. used2{t in SEQ2 diff {0}}: r2[t] <= M2[at2[t]] * b2[t];
s.t. some2{h in INFO2}: sum{t in SEQ2: at2[t] = h} b2[t] <= card({t in SEQ2: at2[t] = h}) - 1;
