param n;
set ARCS dimen 2;
param years{ARCS};

set TWO := {(i,j) in ARCS: i < j and (j,i) in ARCS};
set THREE := {(i,j) in ARCS, k in 1..n: i < j and i < k and (j,k) in ARCS and (k,i) in ARCS};

var give{ARCS} binary;
var swap{TWO} binary;
var ring{THREE} binary;

maximize life: sum{(i,j) in ARCS} years[i,j] * give[i,j];
s.t. once{i in 1..n}: sum{(i,j) in ARCS} give[i,j] <= 1;
s.t. in_cycle{(i,j) in ARCS}: give[i,j] =
  sum{(a,b) in TWO: (a = i and b = j) or (a = j and b = i)} swap[a,b]
  + sum{(a,b,c) in THREE: (a = i and b = j) or (b = i and c = j) or (c = i and a = j)} ring[a,b,c];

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
