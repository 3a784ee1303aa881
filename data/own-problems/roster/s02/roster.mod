param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

var begin{1..D} >= 0;
var temps{1..D} integer >= 0;
var C{0..2*D} integer;
minimize total: sum{d in 1..D} (wage[d]*(C[D+d] - C[D+d-span]) + fee*temps[d]);
s.t. c0: C[0] = 0;
s.t. c1{d in 1..D}: C[d] - C[d-1] = begin[d];
s.t. c2{d in 1..D}: C[D+d] - C[D+d-1] = begin[d];
s.t. c3{d in 1..D}: C[D+d] - C[D+d-span] + temps[d] >= need[d];
s.t. c4{d in 1..D}: temps[d] <= share/(1-share)*(C[D+d] - C[D+d-span]);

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
