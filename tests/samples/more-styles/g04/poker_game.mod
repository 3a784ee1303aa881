# The game is just a relation: (row, col, payoff1, payoff2)
set GAME dimen 4;
set ROW := setof{(r,c,a,b) in GAME} r;
set COL := setof{(r,c,a,b) in GAME} c;
var x{ROW} >= 0;
var y{COL} >= 0;
var inx{ROW} binary;
var iny{COL} binary;
var top1;
var top2;
one1: sum{r in ROW} x[r] = 1;
one2: sum{c in COL} y[c] = 1;
sup1{r in ROW}: x[r] <= inx[r];
sup2{c in COL}: y[c] <= iny[c];
ge1{r in ROW}: top1 >= sum{(r,c,a,b) in GAME} a*y[c];
ge2{c in COL}: top2 >= sum{(r,c,a,b) in GAME} b*x[r];
le1{r in ROW}: top1 <= sum{(r,c,a,b) in GAME} a*y[c] + 200*(1-inx[r]);
le2{c in COL}: top2 <= sum{(r,c,a,b) in GAME} b*x[r] + 200*(1-iny[c]);

data;
set GAME :=
 (SS, CC, -1, -1)
 (SS, CF, -1, -1)
 (SS, FC, 9, -10)
 (SS, FF, 9, -10)
 (SL, CC, -6, 3.5)
 (SL, CF, 13.5, -15)
 (SL, FC, -10.5, 8.5)
 (SL, FF, 9, -10)
 (LS, CC, 3.5, -6)
 (LS, CF, -5.5, 4)
 (LS, FC, 18, -20)
 (LS, FF, 9, -10)
 (LL, CC, -1.5, -1.5)
 (LL, CF, 9, -10)
 (LL, FC, -1.5, -1.5)
 (LL, FF, 9, -10);
end;
