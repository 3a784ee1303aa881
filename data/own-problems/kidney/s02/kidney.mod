param n;
set ARCS dimen 2;
param years{ARCS};

set C2 := {(i,j) in ARCS: i < j and (j,i) in ARCS};
set C3 := {i in 1..n, j in i+1..n, k in j+1..n: (i,j) in ARCS and (j,k) in ARCS and (k,i) in ARCS};
var give{ARCS} binary;
var u{C2} binary;
var w{C3} binary;
maximize obj: sum{(i,j) in ARCS} years[i,j]*give[i,j];
s.t. disjoint{v in 1..n}: sum{(i,j) in C2: v in {i,j}} u[i,j] + sum{(i,j,k) in C3: v in {i,j,k}} w[i,j,k] <= 1;
s.t. arcs{(a,b) in ARCS}: give[a,b] = (if (a,b) in C2 then u[a,b]) + (if (b,a) in C2 then u[b,a])
   + sum{(a,b,k) in C3} w[a,b,k] + sum{(i,a,b) in C3} w[i,a,b] + sum{(b,j,a) in C3} w[b,j,a];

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
