param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

var begin{1..D} integer >= 0;
var temps{1..D} integer >= 0;
var reg{1..D} >= 0;
minimize Z: sum{d in 1..D} wage[d]*reg[d] + fee*sum{d in 1..D} temps[d];
s.t. R{d in 1..D}: reg[d] = sum{k in 0..span-1} begin[if d-k >= 1 then d-k else d-k+D];
s.t. N{d in 1..D}: reg[d] + temps[d] >= need[d];
s.t. S: sum{d in 1..D} temps[d] <= share*sum{d in 1..D} (reg[d] + temps[d]);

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
