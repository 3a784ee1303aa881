param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

set ON{d in 1..D} := {s in 1..D: (s <= d and d < s+span) or d+D < s+span};
var begin{1..D} integer >= 0;
var temps{1..D} integer >= 0;
minimize pay: sum{d in 1..D} (span*wage[d]*begin[d] + fee*temps[d]);
s.t. cover{d in 1..D}: sum{s in ON[d]} begin[s] + temps[d] >= need[d];
s.t. limit{d in 1..D}: temps[d] <= share*(temps[d] + sum{s in ON[d]} begin[s]);

data;

param D := 7;
param span := 5;
param: need wage :=
      1    14   100
      2    14   100
      3     8   100
      4    12   100
      5    16   100
      6    15   130
      7    14   150;
param fee := 190;
param share := 0.25;

end;
