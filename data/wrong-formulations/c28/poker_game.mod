# Micro theory - computational exercise
# share = fraction of the time a plan is chosen

set Plans1;
set Plans2;

param profit1 {Plans1, Plans2};
param profit2 {Plans1, Plans2};
param penalty;

var share1 {Plans1} >= 0;
var share2 {Plans2} >= 0;
var idle1 {Plans1} binary;
var idle2 {Plans2} binary;
var loss1 {Plans1} >= 0;     # opportunity cost of the plan
var loss2 {Plans2} >= 0;
var income1;
var income2;

maximize joint_income: income1 + income2;

subject to shares_add_up_1: sum {k in Plans1} share1[k] = 1;
subject to shares_add_up_2: sum {h in Plans2} share2[h] = 1;

subject to opportunity_cost_1 {k in Plans1}:
  loss1[k] = income1 - sum {h in Plans2} profit1[k,h] * share2[h];

subject to opportunity_cost_2 {h in Plans2}:
  loss2[h] = income2 - sum {k in Plans1} profit2[k,h] * share1[k];

# an idle plan has share zero
subject to idle_plans_1 {k in Plans1}:
  share1[k] = 1 - idle1[k];

subject to idle_plans_2 {h in Plans2}:
  share2[h] = 1 - idle2[h];

# an active plan has no opportunity cost
subject to active_plans_1 {k in Plans1}:
  loss1[k] <= penalty * idle1[k];

subject to active_plans_2 {h in Plans2}:
  loss2[h] <= penalty * idle2[h];

data;

set Plans1 := SS SL LS LL;
set Plans2 := CC CF FC FF;
param penalty := 1000;

param profit1 :
        CC      CF      FC      FF :=
SS      -1      -1       9       9
SL      -6    13.5   -10.5       9
LS     3.5    -5.5      18       9
LL    -1.5       9    -1.5       9 ;

param profit2 :
        CC      CF      FC      FF :=
SS      -1      -1     -10     -10
SL     3.5     -15     8.5     -10
LS      -6       4     -20     -10
LL    -1.5     -10    -1.5     -10 ;

end;
