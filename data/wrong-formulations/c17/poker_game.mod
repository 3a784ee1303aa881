set S_1;
set S_2;

param u_1 {S_1, S_2};
param u_2 {S_1, S_2};

param U_1 := 30;
param U_2 := 30;

var p_1 {S_1} >= 0;
var p_2 {S_2} >= 0;
var us_1 {S_1};
var us_2 {S_2};
var ubar_1;
var ubar_2;
var r_1 {S_1} >= 0;
var r_2 {S_2} >= 0;
var b_1 {S_1} binary;
var b_2 {S_2} binary;

# equation numbers from the paper
s.t. eq1_1: sum {s in S_1} p_1[s] = 1;
s.t. eq1_2: sum {t in S_2} p_2[t] = 1;

s.t. eq2_1 {s in S_1}: us_1[s] = sum {t in S_2} p_2[t] * u_1[s,t];
s.t. eq2_2 {t in S_2}: us_2[t] = sum {s in S_1} p_1[s] * u_2[s,t];

s.t. eq3_1 {s in S_1}: ubar_1 >= us_1[s];
s.t. eq3_2 {t in S_2}: ubar_2 >= us_2[t];

s.t. eq4_1 {s in S_1}: r_1[s] = ubar_1 - us_1[s];
s.t. eq4_2 {t in S_2}: r_2[t] = ubar_2 - us_2[t];

s.t. eq5_1 {s in S_1}: p_1[s] <= 1 - b_1[s];
s.t. eq5_2 {t in S_2}: p_2[t] <= 1 - b_2[t];

solve;
display p_1, p_2, r_1, r_2;
end;
