/*
 * poker_game.mod
 * Finds one Nash equilibrium of a bimatrix game.
 * usage: glpsol -m poker_game.mod -d poker_game.dat -o poker_game.out
 */

set RowStrats;
set ColStrats;

param rowPayoff{RowStrats, ColStrats};
param colPayoff{RowStrats, ColStrats};
param bigM, default 1000;

var pRow{RowStrats}, >= 0, <= 1;
var pCol{ColStrats}, >= 0, <= 1;
var euRow{RowStrats};
var euCol{ColStrats};
var bestRow;
var bestCol;
var unusedRow{RowStrats}, binary;
var unusedCol{ColStrats}, binary;

/* row player */
s.t. rowSum: sum{r in RowStrats} pRow[r] = 1;
s.t. rowEU{r in RowStrats}: euRow[r] = sum{c in ColStrats} rowPayoff[r,c] * pCol[c];
s.t. rowBest{r in RowStrats}: bestRow >= euRow[r];
s.t. rowUnused{r in RowStrats}: pRow[r] <= 1 - unusedRow[r];
s.t. rowRegret{r in RowStrats}: bestRow - euRow[r] <= bigM * unusedRow[r];

/* column player */
s.t. colEU{c in ColStrats}: euCol[c] = sum{r in RowStrats} colPayoff[r,c] * pRow[r];
s.t. colBest{c in ColStrats}: bestCol >= euCol[c];
s.t. colUnused{c in ColStrats}: pCol[c] <= 1 - unusedCol[c];
s.t. colRegret{c in ColStrats}: bestCol - euCol[c] <= bigM * unusedCol[c];

end;
