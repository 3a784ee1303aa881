set Sone; set Stwo;
param Uone{Sone,Stwo}; param Utwo{Sone,Stwo};
param H := 1 + (max{i in Sone, j in Stwo} max(Uone[i,j],Utwo[i,j])) - (min{i in Sone, j in Stwo} min(Uone[i,j],Utwo[i,j]));
var pone{Sone} >= 0 <= 1;
var ptwo{Stwo} >= 0 <= 1;
var rone{Sone} >= 0 <= H;
var rtwo{Stwo} >= 0 <= H;
var bone{Sone} binary;
var btwo{Stwo} binary;
var vone; var vtwo;
minimize casino: -vone - vtwo;
s.t. a1: sum{i in Sone} pone[i] = 1;
s.t. a2: sum{j in Stwo} ptwo[j] = 1;
s.t. b1{i in Sone}: vone - rone[i] = sum{j in Stwo} Uone[i,j]*ptwo[j];
s.t. b2{j in Stwo}: vtwo - rtwo[j] = sum{i in Sone} Utwo[i,j]*pone[i];
s.t. c1{i in Sone}: rone[i] <= H*bone[i];
s.t. c2{j in Stwo}: rtwo[j] <= H*btwo[j];
s.t. d1{i in Sone}: pone[i] + bone[i] <= 1;
s.t. d2{j in Stwo}: ptwo[j] + btwo[j] <= 1;

data;
set Sone := SS SL LS LL;
set Stwo := CC CF FC FF;

param Uone :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param Utwo :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
