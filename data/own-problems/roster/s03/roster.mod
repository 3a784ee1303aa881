param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

set WORKS{s in 1..D} := setof{k in 0..span-1} (if s+k > D then s+k-D else s+k);
param price{s in 1..D} := sum{d in WORKS[s]} wage[d];
var begin{1..D} >= 0 integer;
var temps{1..D} >= 0 integer;
minimize cost: sum{s in 1..D} price[s]*begin[s] + fee*sum{d in 1..D} temps[d];
s.t. staff{d in 1..D}: temps[d] + sum{s in 1..D: d in WORKS[s]} begin[s] >= need[d];
s.t. ratio{d in 1..D}: (1-share)*temps[d] <= share*sum{s in 1..D: d in WORKS[s]} begin[s];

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
