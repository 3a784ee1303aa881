param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

var begin{1..D} >= 0;
var temps{1..D} >= 0;
var present{1..D};
minimize spend: sum{d in 1..D} (wage[d]*(present[d] - temps[d]) + fee*temps[d]);
s.t. who{d in 1..D}: present[d] = temps[d] + sum{s in 1..D: (D+d-s) mod D < span} begin[s];
s.t. min_staff{d in 1..D}: present[d] >= need[d];
s.t. max_temps{d in 1..D}: temps[d] <= share*present[d];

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
