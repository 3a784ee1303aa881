param n;
set ARCS dimen 2;
param years{ARCS};

var give{ARCS} binary;
maximize y: sum{(i,j) in ARCS} years[i,j]*give[i,j];
s.t. flow{v in 1..n}: sum{(v,j) in ARCS} give[v,j] = sum{(i,v) in ARCS} give[i,v];
s.t. one{v in 1..n}: sum{(i,v) in ARCS} give[i,v] <= 1;
s.t. short{(i,j) in ARCS, (j,k) in ARCS, (k,l) in ARCS: k != i and l != i and l != j}: give[i,j] + give[j,k] + give[k,l] <= 2;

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
