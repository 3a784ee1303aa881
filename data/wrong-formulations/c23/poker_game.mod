param M1;  # how many strategies p1 has
param M2;  # how many strategies p2 has
param A {i in 1..M1, j in 1..M2};
param B {i in 1..M1, j in 1..M2};
param K := 60;

var p {i in 1..M1} >= 0;
var bp {i in 1..M1} binary;
var rp {i in 1..M1} >= 0;
var up;

var q {j in 1..M2} >= 0;
var bq {j in 1..M2} binary;
var rq {j in 1..M2} >= 0;
var uq;

maximize f: up + uq;

s.t. p_sum: sum {i in 1..M1} p[i] == 1;
s.t. p_reg {i in 1..M1}: rp[i] == up - sum {j in 1..M2} (A[i,j] * q[j]);
s.t. p_off {i in 1..M1}: p[i] <= 1 - bp[i];
s.t. p_big {i in 1..M1}: rp[i] <= K * bp[i];

s.t. q_sum: sum {j in 1..M2} q[j] == 1;
s.t. q_reg {j in 1..M2}: rq[j] == uq - sum {i in 1..M1} (B[i,j] * p[i]);
s.t. q_off {j in 1..M2}: q[j] <= 1 - bq[j];
s.t. q_big {j in 1..M2}: rq[j] <= K * bp[j];

solve;

for {i in 1..M1} printf "p[%d] = %f\n", i, p[i];
for {j in 1..M2} printf "q[%d] = %f\n", j, q[j];

data;
param M1 := 4;
param M2 := 4;
param A :=
  1 1 -1  1 2 -1  1 3 9  1 4 9
  2 1 -6  2 2 13.5  2 3 -10.5  2 4 9
  3 1 3.5  3 2 -5.5  3 3 18  3 4 9
  4 1 -1.5  4 2 9  4 3 -1.5  4 4 9;
param B :=
  1 1 -1  1 2 -1  1 3 -10  1 4 -10
  2 1 3.5  2 2 -15  2 3 8.5  2 4 -10
  3 1 -6  3 2 4  3 3 -20  3 4 -10
  4 1 -1.5  4 2 -10  4 3 -1.5  4 4 -10;
end;
