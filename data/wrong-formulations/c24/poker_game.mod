/* Sandholm-Gilpin-Conitzer feasibility program */

set Act1;
set Act2;

param util1{Act1, Act2};
param util2{Act1, Act2};

param hi1 := max{a in Act1, b in Act2} util1[a,b];
param lo1 := min{a in Act1, b in Act2} util1[a,b];
param hi2 := max{a in Act1, b in Act2} util2[a,b];
param lo2 := min{a in Act1, b in Act2} util2[a,b];

var pr1{Act1}, >= 0;      /* probability */
var pr2{Act2}, >= 0;
var eu1{Act1}, >= 0;      /* expected utility of the action */
var eu2{Act2}, >= 0;
var rg1{Act1}, >= 0;      /* regret */
var rg2{Act2}, >= 0;
var nb1{Act1}, binary;    /* not a best response */
var nb2{Act2}, binary;
var opt1;
var opt2;

s.t. norm1: sum{a in Act1} pr1[a] = 1;
s.t. norm2: sum{b in Act2} pr2[b] = 1;
s.t. calc1{a in Act1}: sum{b in Act2} util1[a,b] * pr2[b] = eu1[a];
s.t. calc2{b in Act2}: sum{a in Act1} util2[a,b] * pr1[a] = eu2[b];
s.t. diff1{a in Act1}: opt1 - eu1[a] = rg1[a];
s.t. diff2{b in Act2}: opt2 - eu2[b] = rg2[b];
s.t. drop1{a in Act1}: pr1[a] <= 1 - nb1[a];
s.t. drop2{b in Act2}: pr2[b] <= 1 - nb2[b];
s.t. keep1{a in Act1}: rg1[a] <= (hi1 - lo1) * nb1[a];
s.t. keep2{b in Act2}: rg2[b] <= (hi2 - lo2) * nb2[b];

solve;
display pr1, pr2, opt1, opt2;
end;
