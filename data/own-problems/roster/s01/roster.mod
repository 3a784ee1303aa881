param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

var begin{1..D} integer >= 0;
var temps{1..D} integer >= 0;
var duty{1..D} >= 0;
var spare{1..D} >= 0;
minimize bill: sum{d in 1..D} (wage[d]*duty[d] + fee*temps[d]);
s.t. day1: duty[1] = begin[1] + sum{s in D-span+2..D} begin[s];
s.t. step{d in 2..D}: duty[d] = duty[d-1] + begin[d] - begin[if d > span then d-span else d-span+D];
s.t. meet{d in 1..D}: duty[d] + temps[d] - spare[d] = need[d];
s.t. few{d in 1..D}: temps[d] <= share*(need[d] + spare[d]);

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
