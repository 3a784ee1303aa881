param D;
param span;
param need{1..D};
param wage{1..D};
param fee;
param share;

var begin{1..D} integer, >= 0;
var temps{1..D} integer, >= 0;
var regulars{1..D};

minimize payroll: sum{d in 1..D} (wage[d] * regulars[d] + fee * temps[d]);
s.t. count{d in 1..D}: regulars[d] = sum{s in 1..D: (d - s + D) mod D < span} begin[s];
s.t. cover{d in 1..D}: regulars[d] + temps[d] >= need[d];
s.t. mix{d in 1..D}: temps[d] <= share * (regulars[d] + temps[d]);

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
