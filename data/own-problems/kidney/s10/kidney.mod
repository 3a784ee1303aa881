param n;
set ARCS dimen 2;
param years{ARCS};

var give{ARCS} >= 0;
var x{l in 1..n, (i,j) in ARCS: i >= l and j >= l} binary;
maximize gain: sum{(i,j) in ARCS} years[i,j]*give[i,j];
s.t. total{(i,j) in ARCS}: give[i,j] = sum{l in 1..min(i,j)} x[l,i,j];
s.t. bal{l in 1..n, v in l..n}: sum{(v,j) in ARCS: j >= l} x[l,v,j] = sum{(i,v) in ARCS: i >= l} x[l,i,v];
s.t. len{l in 1..n}: sum{(i,j) in ARCS: i >= l and j >= l} x[l,i,j] <= 3*sum{(l,j) in ARCS: j >= l} x[l,l,j];
s.t. donor{v in 1..n}: sum{(v,j) in ARCS} give[v,j] <= 1;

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
