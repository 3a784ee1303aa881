param n;
set ARCS dimen 2;
param years{ARCS};

set ROOMS := 1..floor(n/2);
var give{ARCS} binary;
var at{1..n, ROOMS} binary;
maximize z: sum{(i,j) in ARCS} give[i,j]*years[i,j];
s.t. o{v in 1..n}: sum{(v,j) in ARCS} give[v,j] = sum{r in ROOMS} at[v,r];
s.t. e{v in 1..n}: sum{(i,v) in ARCS} give[i,v] = sum{r in ROOMS} at[v,r];
s.t. oneroom{v in 1..n}: sum{r in ROOMS} at[v,r] <= 1;
s.t. three{r in ROOMS}: sum{v in 1..n} at[v,r] <= 3;
s.t. same{(i,j) in ARCS, r in ROOMS}: give[i,j] + at[i,r] - at[j,r] <= 1;
s.t. sym{v in 1..n, r in ROOMS: r > v}: at[v,r] = 0;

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
