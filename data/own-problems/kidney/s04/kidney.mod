param n;
set ARCS dimen 2;
param years{ARCS};

var give{ARCS} binary;
maximize transplants: sum{(i,j) in ARCS} give[i,j];
s.t. conserve{p in 1..n}: sum{(p,j) in ARCS} give[p,j] = sum{(i,p) in ARCS} give[i,p];
s.t. single{p in 1..n}: sum{(p,j) in ARCS} give[p,j] <= 1;
s.t. back{(i,j) in ARCS, (j,k) in ARCS: i != k}: give[i,j] + give[j,k] - 1 <= (if (k,i) in ARCS then give[k,i] else 0);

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
