# A Kemeny ranking: the order of the candidates that disagrees least with the voters' rankings.

set VOTERS;
set CANDIDATES;
param place{VOTERS, CANDIDATES} integer, >= 1;  # 1 for a voter's favourite, 2 for the next

param against{a in CANDIDATES, b in CANDIDATES} := card({v in VOTERS: place[v,b] < place[v,a]});

var above{a in CANDIDATES, b in CANDIDATES: a != b} binary;  # 1 if a is ranked above b, else 0

minimize disagreements: sum{a in CANDIDATES, b in CANDIDATES: a != b} against[a,b] * above[a,b];

# of any two candidates, just one is above the other
s.t. either{a in CANDIDATES, b in CANDIDATES: a < b}: above[a,b] + above[b,a] = 1;

# the ranking has no cycle
s.t. acyclic{a in CANDIDATES, b in CANDIDATES, c in CANDIDATES: a < b and a < c and b != c}:
    above[a,b] + above[b,c] + above[c,a] <= 2;

data;

set VOTERS := v1 v2 v3 v4 v5 v6 v7;
set CANDIDATES := ash birch cedar elm oak;
param place:  ash birch cedar elm oak :=
  v1           1    2     3    4   5
  v2           1    2     4    5   3
  v3           3    1     2    5   4
  v4           4    2     3    1   5
  v5           2    4     1    3   5
  v6           3    5     2    4   1
  v7           4    1     3    5   2;

end;
