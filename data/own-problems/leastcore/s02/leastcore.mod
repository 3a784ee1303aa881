set FIRMS;
set GROUPS;
set MEMBERS{GROUPS} within FIRMS;
param worth{GROUPS} >= 0;
param total >= 0;

param M := total + max{g in GROUPS} worth[g];
var pay{FIRMS} >= 0, <= total;
var worst >= -total;
var pick{GROUPS} binary;
minimize obj: worst;
s.t. all: sum{i in FIRMS} pay[i] = total;
s.t. ge{g in GROUPS}: worst >= worth[g] - sum{i in MEMBERS[g]} pay[i];
s.t. le{g in GROUPS}: worst <= worth[g] - sum{i in MEMBERS[g]} pay[i] + M*(1 - pick[g]);
s.t. one: sum{g in GROUPS} pick[g] = 1;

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
