############################################
#  Mixed-integer Nash  (two players)
############################################

set ROWS;
set COLS;

param payoff_row{ROWS, COLS};
param payoff_col{ROWS, COLS};

param range_row := max{r in ROWS, c in COLS} payoff_row[r,c]
                 - min{r in ROWS, c in COLS} payoff_row[r,c];
param range_col := max{r in ROWS, c in COLS} payoff_col[r,c]
                 - min{r in ROWS, c in COLS} payoff_col[r,c];

var prob_row{ROWS}, >= 0;
var prob_col{COLS}, >= 0;
var in_support_row{ROWS}, binary;    # 1 if the strategy is played
var in_support_col{COLS}, binary;
var regret_row{ROWS}, >= 0;
var regret_col{COLS}, >= 0;
var value_row;
var value_col;

subject to distribution_row:
    sum{r in ROWS} prob_row[r] = 1;
subject to distribution_col:
    sum{c in COLS} prob_col[c] = 1;

subject to define_regret_row{r in ROWS}:
    regret_row[r] = value_row - sum{c in COLS} prob_col[c] * payoff_row[r,c];
subject to define_regret_col{c in COLS}:
    regret_col[c] = value_col - sum{r in ROWS} prob_row[r] * payoff_col[r,c];

subject to support_row{r in ROWS}:
    prob_row[r] <= in_support_row[r];
subject to support_col{c in COLS}:
    prob_col[c] <= in_support_col[c];

subject to limit_regret_row{r in ROWS}:
    regret_row[r] <= range_row * in_support_row[r];
subject to limit_regret_col{c in COLS}:
    regret_col[c] <= range_col * in_support_col[c];

solve;

printf "Row player\n";
printf{r in ROWS} "  %s  %.4f\n", r, prob_row[r];
printf "Column player\n";
printf{c in COLS} "  %s  %.4f\n", c, prob_col[c];

end;
