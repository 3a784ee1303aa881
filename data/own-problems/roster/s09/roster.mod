param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

param a{d in 1..D, s in 1..D} := if (d-s+D) mod D <= span-1 then 1 else 0;
var begin{1..D} integer, >= 0;
var temps{1..D} integer, >= 0;
minimize wages: sum{d in 1..D, s in 1..D} wage[d]*a[d,s]*begin[s] + sum{d in 1..D} fee*temps[d];
subject to demand{d in 1..D}: sum{s in 1..D} a[d,s]*begin[s] + temps[d] >= need[d];
subject to union_rule{d in 1..D}: temps[d] <= share*sum{s in 1..D} a[d,s]*begin[s];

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
