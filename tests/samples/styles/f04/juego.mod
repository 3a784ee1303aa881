# Equilibrio de Nash, programación entera mixta
# P = apuesta pequeña, G = grande (Rey, Reina); V = ver, R = retirarse
set F; set K;
param pago1{F,K}; param pago2{F,K};
param M, > 0;
var x{F} >= 0; var y{K} >= 0;
var usa1{F} binary; var usa2{K} binary;
var g1; var g2;
minimize tamano: sum{f in F} usa1[f] + sum{k in K} usa2[k];  # soporte mínimo
s.t. r1: sum{f in F} x[f] = 1;
s.t. r2: sum{k in K} y[k] = 1;
s.t. r3{f in F}: x[f] - usa1[f] <= 0;
s.t. r4{k in K}: y[k] - usa2[k] <= 0;
s.t. r5{f in F}: g1 - sum{k in K} pago1[f,k]*y[k] >= 0;
s.t. r6{k in K}: g2 - sum{f in F} pago2[f,k]*x[f] >= 0;
s.t. r7{f in F}: g1 - sum{k in K} pago1[f,k]*y[k] + M*usa1[f] <= M;
s.t. r8{k in K}: g2 - sum{f in F} pago2[f,k]*x[f] + M*usa2[k] <= M;
solve;
printf "Jugador 1 (ganancia %.4f)\n", g1;
printf{f in F} "   %-6s ..... %8.5f\n", f, x[f];
printf "Jugador 2 (ganancia %.4f)\n", g2;
printf{k in K} "   %-6s ..... %8.5f\n", k, y[k];

data;
param M := 150;
set F := PP PG GP GG; set K := VV VR RV RR;
param pago1 :     VV     VR     RV     RR :=
  PP     -1     -1      9      9
  PG     -6   13.5  -10.5      9
  GP    3.5   -5.5     18      9
  GG   -1.5      9   -1.5      9;
param pago2 :     VV     VR     RV     RR :=
  PP     -1     -1    -10    -10
  PG    3.5    -15    8.5    -10
  GP     -6      4    -20    -10
  GG   -1.5    -10   -1.5    -10;
end;
