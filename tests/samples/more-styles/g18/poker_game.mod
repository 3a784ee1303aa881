param n1; param n2;
param name1{1..n1} symbolic default "?";
param name2{1..n2} symbolic default "?";
param A{1..n1,1..n2}; param B{1..n1,1..n2};
check: n1 >= 1 and n2 >= 1;
param M := 1000;
var x{1..n1} >= 0; var y{1..n2} >= 0;
var d1{1..n1} binary; var d2{1..n2} binary;
var v1; var v2;
s.t. prob1: sum{i in 1..n1} x[i] = 1;
s.t. prob2: sum{j in 1..n2} y[j] = 1;
s.t. best1{i in 1..n1}: sum{j in 1..n2} A[i,j]*y[j] <= v1;
s.t. best2{j in 1..n2}: sum{i in 1..n1} B[i,j]*x[i] <= v2;
s.t. eq1{i in 1..n1}: sum{j in 1..n2} A[i,j]*y[j] >= v1 + M*(d1[i]-1);
s.t. eq2{j in 1..n2}: sum{i in 1..n1} B[i,j]*x[i] >= v2 + M*(d2[j]-1);
s.t. link1{i in 1..n1}: x[i] <= d1[i];
s.t. link2{j in 1..n2}: y[j] <= d2[j];
solve;
printf "Player 1 (expects %+.3f)\n", v1;
printf{i in 1..n1: x[i] > 1e-9} "   %6.2f%% of the time: %s\n", 100*x[i], name1[i];
printf "Player 2 (expects %+.3f)\n", v2;
printf{j in 1..n2: y[j] > 1e-9} "   %6.2f%% of the time: %s\n", 100*y[j], name2[j];

data;
param n1 := 4;
param n2 := 4;
param A:
         1      2      3      4 :=
  1     -1     -1      9      9
  2     -6   13.5  -10.5      9
  3    3.5   -5.5     18      9
  4   -1.5      9   -1.5      9 ;
param B:
         1      2      3      4 :=
  1     -1     -1    -10    -10
  2    3.5    -15    8.5    -10
  3     -6      4    -20    -10
  4   -1.5    -10   -1.5    -10 ;
param name1 := 1 "bet 10 always" 2 "bet 10 with K, 20 with Q" 3 "bet 20 with K, 10 with Q" 4 "bet 20 always";
param name2 := 1 "always call" 2 "call 10, fold to 20" 3 "fold to 10, call 20" 4 "always fold";
end;
