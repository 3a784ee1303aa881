param n;
set ARCS dimen 2;
param years{ARCS};

var give{ARCS} binary;
var part{1..n} binary;
maximize Life: sum{(i,j) in ARCS} years[i,j]*give[i,j];
subject to Gives{p in 1..n}: sum{(p,q) in ARCS} give[p,q] = part[p];
subject to Gets{p in 1..n}: sum{(q,p) in ARCS} give[q,p] = part[p];
# i -> j -> k has to come straight back to i
subject to Close{(i,j) in ARCS, (j,k) in ARCS: k <> i}: give[i,j] + give[j,k] <= 1 + (if (k,i) in ARCS then give[k,i] else 0);

data;

param n := 7;
param: ARCS: years :=
      1     2    17
      1     6    12
      2     1    11
      2     4    10
      3     4    14
      3     5    17
      3     6     6
      3     7     7
      4     6    14
      4     7     6
      6     1    17
      6     5    18
      7     1    12
      7     2    10
      7     6    15;

end;
