param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

var begin{1..D} integer >= 0;
var temps{1..D} integer >= 0;
var work{1..D};
minimize cost: sum{d in 1..D} (wage[d]*work[d] + fee*temps[d]);
# everyone works today except those who begin tomorrow or the day after
s.t. w{d in 1..D}: work[d] = sum{s in 1..D} begin[s] - begin[d mod D + 1] - begin[(d+1) mod D + 1];
s.t. n{d in 1..D}: work[d] + temps[d] >= need[d];
s.t. t{d in 1..D}: temps[d] <= share*(work[d] + temps[d]);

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
