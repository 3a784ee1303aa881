# Équilibre de Nash, jeu Roi/Dame. Le casino prélève sa part sur les mises initiales.
set L; set C;
param gain1{L,C}; param gain2{L,C};
param grand := 150;
var x{L} >= 0; var y{C} >= 0;
var joue1{L} binary; var joue2{C} binary;
var esp1; var esp2;   # espérances
s.t. somme1: sum{l in L} x[l] = 1;
s.t. somme2: sum{c in C} y[c] = 1;
s.t. appui1{l in L}: x[l] <= joue1[l];
s.t. appui2{c in C}: y[c] <= joue2[c];
s.t. haut1{l in L}: sum{c in C} gain1[l,c]*y[c] <= esp1;
s.t. haut2{c in C}: sum{l in L} gain2[l,c]*x[l] <= esp2;
s.t. bas1{l in L}: sum{c in C} gain1[l,c]*y[c] + grand*(1-joue1[l]) >= esp1;
s.t. bas2{c in C}: sum{l in L} gain2[l,c]*x[l] + grand*(1-joue2[c]) >= esp2;

data;
set L := PP PG GP GG;
set C := SS SC CS CC;

param gain1 :
         SS     SC     CS     CC :=
  PP   -0.5   -0.5      9      9
  PG   -5.5     14  -10.5      9
  GP    4.5   -5.5     19      9
  GG   -0.5      9   -0.5      9;

param gain2 :
         SS     SC     CS     CC :=
  PP   -0.5   -0.5    -10    -10
  PG    4.5    -15    9.5    -10
  GP   -5.5    4.5    -20    -10
  GG   -0.5    -10   -0.5    -10;
end;
