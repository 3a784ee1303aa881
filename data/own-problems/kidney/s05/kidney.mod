param n;
set ARCS dimen 2;
param years{ARCS};

set TRI := setof{(i,j) in ARCS, (j,k) in ARCS: (k,i) in ARCS} (i,j,k);
var give{ARCS} binary;
var two{ARCS} binary;
var via{TRI} binary;
maximize total_years: sum{(i,j) in ARCS} years[i,j]*give[i,j];
s.t. kind{(i,j) in ARCS}: give[i,j] = two[i,j] + sum{(i,j,k) in TRI} via[i,j,k];
s.t. mutual{(i,j) in ARCS}: two[i,j] = if (j,i) in ARCS then two[j,i] else 0;
s.t. rotate{(i,j,k) in TRI}: via[i,j,k] = via[j,k,i];
s.t. kidney{j in 1..n}: sum{(i,j) in ARCS} give[i,j] <= 1;
solve;
printf{(i,j) in ARCS: give[i,j] > 0.5} "%d -> %d\n", i, j;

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
