param n;
set ARCS dimen 2;
param years{ARCS};

var give{ARCS} binary;
maximize life: sum{(i,j) in ARCS} years[i,j]*give[i,j];
subject to donate{i in 1..n}: sum{(i,j) in ARCS} give[i,j] <= 1;
subject to receive{j in 1..n}: sum{(i,j) in ARCS} give[i,j] <= 1;
subject to trade{v in 1..n}: sum{(v,j) in ARCS} give[v,j] = sum{(i,v) in ARCS} give[i,v];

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
