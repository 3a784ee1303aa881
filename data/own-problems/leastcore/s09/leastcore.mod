set FIRMS;
set GROUPS;
set MEMBERS{GROUPS} within FIRMS;
param worth{GROUPS} >= 0;
param total >= 0;

var pay{FIRMS};
var share{FIRMS} >= 0, <= 1;
var t;
minimize T: t;
subject to One: sum{i in FIRMS} share[i] = 1;
subject to Money{i in FIRMS}: pay[i] = total*share[i];
subject to Outsiders{g in GROUPS}: total*sum{i in FIRMS diff MEMBERS[g]} share[i] <= total - worth[g] + t;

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
