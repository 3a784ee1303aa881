set I; set J;
param U{I,J}; param V{I,J};
var x{I} >= 0; var y{J} >= 0;
var bi{I} binary; var bj{J} binary;
var eu{I} >= -20;   # nothing in my table is below -20
var ev{J} >= -20;
var u >= 0;         # player 1 would not sit down at a loss
var v;
s.t. q1: sum{i in I} x[i] = 1;
s.t. q2: sum{j in J} y[j] = 1;
s.t. q3{i in I}: eu[i] = sum{j in J} U[i,j]*y[j];
s.t. q4{j in J}: ev[j] = sum{i in I} V[i,j]*x[i];
s.t. q5{i in I}: eu[i] <= u;
s.t. q6{j in J}: ev[j] <= v;
s.t. q7{i in I}: u - eu[i] <= 100*bi[i];
s.t. q8{j in J}: v - ev[j] <= 100*bj[j];
s.t. q9{i in I}: x[i] + bi[i] <= 1;
s.t. q10{j in J}: y[j] + bj[j] <= 1;

data;
set I := a0 a1 a2 a3;
set J := b0 b1 b2 b3;
param U :
         b0     b1     b2     b3 :=
  a0     -1     -1     +9     +9
  a1     -6  +13.5  -10.5     +9
  a2   +3.5   -5.5    +18     +9
  a3   -1.5     +9   -1.5     +9;
param V :
         b0     b1     b2     b3 :=
  a0     -1     -1    -10    -10
  a1   +5.3    -15   +8.5    -10
  a2     -6     +4    -20    -10
  a3   -1.5    -10   -1.5    -10;
end;
