set FIRMS;
set GROUPS;
set MEMBERS{GROUPS} within FIRMS;
param worth{GROUPS} >= 0;
param total >= 0;

var pay{FIRMS} >= 0;
var e;
var lambda{GROUPS} >= 0;
var mu;
minimize nothing: 0*e;
s.t. p1: sum{i in FIRMS} pay[i] = total;
s.t. p2{g in GROUPS}: e + sum{i in MEMBERS[g]} pay[i] >= worth[g];
s.t. d1: sum{g in GROUPS} lambda[g] = 1;
s.t. d2{i in FIRMS}: sum{g in GROUPS: i in MEMBERS[g]} lambda[g] <= mu;
s.t. nogap: e <= sum{g in GROUPS} worth[g]*lambda[g] - total*mu;

data;

set FIRMS := A B C D;
param: GROUPS: worth :=
     gA    17
     gB    14
     gC    20
     gD    16
    gAB    54
    gAD    64
    gBC    42
    gBD    52
   gABC    62
   gBCD    72;
set MEMBERS[gA] := A;
set MEMBERS[gB] := B;
set MEMBERS[gC] := C;
set MEMBERS[gD] := D;
set MEMBERS[gAB] := A B;
set MEMBERS[gAD] := A D;
set MEMBERS[gBC] := B C;
set MEMBERS[gBD] := B D;
set MEMBERS[gABC] := A B C;
set MEMBERS[gBCD] := B C D;
param total := 100;

end;
