param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

var begin{1..D} integer >= 0;
var temps{1..D} integer >= 0;
var staff;
var off{1..D};
minimize Pay: staff*sum{d in 1..D} wage[d] - sum{d in 1..D} wage[d]*off[d] + sum{d in 1..D} fee*temps[d];
subject to Head: staff = sum{d in 1..D} begin[d];
subject to Off{d in 1..D}: off[d] = sum{k in 1..D-span} begin[(d+k-1) mod D + 1];
subject to Need{d in 1..D}: staff - off[d] + temps[d] >= need[d];
subject to Share{d in 1..D}: staff - off[d] >= (1-share)*(staff - off[d] + temps[d]);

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
