
# Two cuts. Every equilibrium satisfies them, so they change no answer; they only help the solver.
#
# In an equilibrium each player earns exactly their u, so u1 + u2 is the average of A + B over
# the cells that are played. In row i no cell has more than that row's largest A + B, so the
# average is at most p1's average of those largest values. The same holds down the columns.
#
# The solver works with fractional b, which lets u1 and u2 float far above what anyone earns.
# The cuts hold them down. In a constant-sum game they leave only equilibria, whatever b is.
s.t. cut1: u1 + u2 <= sum{i in S1} (max{j in S2} (A[i,j] + B[i,j])) / scale * p1[i];
s.t. cut2: u1 + u2 <= sum{j in S2} (max{i in S1} (A[i,j] + B[i,j])) / scale * p2[j];
