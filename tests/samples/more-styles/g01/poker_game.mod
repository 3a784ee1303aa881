# Nash solver. I print fractions since that is what we got in section.
set I; set J;
param A{I,J}; param B{I,J};
param M := 1 + sum{i in I, j in J} (abs(A[i,j]) + abs(B[i,j]));
var x{I} >= 0; var y{J} >= 0;
var sx{I} binary; var sy{J} binary;
var a; var b;
minimize support_size: sum{i in I} sx[i] + sum{j in J} sy[j];
s.t. dx: sum{i in I} x[i] = 1;
s.t. dy: sum{j in J} y[j] = 1;
s.t. ox{i in I}: sx[i] >= x[i];
s.t. oy{j in J}: sy[j] >= y[j];
s.t. ux{i in I}: a >= sum{j in J} A[i,j]*y[j];
s.t. uy{j in J}: b >= sum{i in I} B[i,j]*x[i];
s.t. lx{i in I}: a + M*sx[i] <= M + sum{j in J} A[i,j]*y[j];
s.t. ly{j in J}: b + M*sy[j] <= M + sum{i in I} B[i,j]*x[i];
solve;
param d1 := min{d in 1..500: d = 500 or forall{i in I} abs(d*x[i] - round(d*x[i])) < 1e-6} d;
param d2 := min{d in 1..500: d = 500 or forall{j in J} abs(d*y[j] - round(d*y[j])) < 1e-6} d;
printf "Player 1\n";
printf{i in I} "  %s: %d/%d\n", i, round(d1*x[i]), d1;
printf "Player 2\n";
printf{j in J} "  %s: %d/%d\n", j, round(d2*y[j]), d2;

data;
set I := SS SL LS LL;
set J := CC CF FC FF;

param A :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param B :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
