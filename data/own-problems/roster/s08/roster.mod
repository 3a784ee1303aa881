param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

var begin{1..D} integer, >= 0;
# a temp is never hired on an overstaffed day, so the share can be taken of need
var temps{d in 1..D} integer, >= 0, <= floor(share*need[d] + 1e-9);
minimize z: sum{s in 1..D, k in 0..span-1} wage[(s+k-1) mod D + 1]*begin[s] + sum{d in 1..D} fee*temps[d];
s.t. c{d in 1..D}: sum{k in 0..span-1} begin[(d-k-1+D) mod D + 1] + temps[d] >= need[d];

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
