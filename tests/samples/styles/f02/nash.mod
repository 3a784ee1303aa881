set CELLS dimen 2;
param first{CELLS};
param second{CELLS};
set ROWS := setof{(r,c) in CELLS} r;
set COLS := setof{(r,c) in CELLS} c;
param spread := max{(r,c) in CELLS} max(first[r,c], second[r,c]) - min{(r,c) in CELLS} min(first[r,c], second[r,c]);

var mix1{ROWS}, >= 0, <= 1;
var mix2{COLS}, >= 0, <= 1;
var gap1{ROWS}, >= 0;
var gap2{COLS}, >= 0;
var off1{ROWS}, binary;
var off2{COLS}, binary;
var top1; var top2;

one1: sum{r in ROWS} mix1[r] == 1;
one2: sum{c in COLS} mix2[c] == 1;
g1{r in ROWS}: gap1[r] + sum{(r,c) in CELLS} first[r,c]*mix2[c] == top1;
g2{c in COLS}: gap2[c] + sum{(r,c) in CELLS} second[r,c]*mix1[r] == top2;
a1{r in ROWS}: mix1[r] + off1[r] <= 1;
a2{c in COLS}: mix2[c] + off2[c] <= 1;
z1{r in ROWS}: gap1[r] <= spread*off1[r];
z2{c in COLS}: gap2[c] <= spread*off2[c];

data;
param : CELLS : first second :=
SS, CC, -1, -1
SS, CF, -1, -1
SS, FC, 9, -10
SS, FF, 9, -10
SL, CC, -6, 3.5
SL, CF, 13.5, -15
SL, FC, -10.5, 8.5
SL, FF, 9, -10
LS, CC, 3.5, -6
LS, CF, -5.5, 4
LS, FC, 18, -20
LS, FF, 9, -10
LL, CC, -1.5, -1.5
LL, CF, 9, -10
LL, FC, -1.5, -1.5
LL, FF, 9, -10
;
end;
