# The product x[i]*y[j] is not linear, so I use one variable z[i,j] for the
# probability of each outcome and recover the strategies as its marginals.

set I;
set J;
param A{I,J};
param B{I,J};

var z{I,J} >= 0;
var x{I} >= 0;
var y{J} >= 0;

maximize welfare: sum{i in I, j in J} (A[i,j] + B[i,j]) * z[i,j];

s.t. total: sum{i in I, j in J} z[i,j] = 1;
s.t. marg1{i in I}: x[i] = sum{j in J} z[i,j];
s.t. marg2{j in J}: y[j] = sum{i in I} z[i,j];

# no regret from switching i -> k or j -> l
s.t. noregret1{i in I, k in I}:
    sum{j in J} (A[i,j] - A[k,j]) * z[i,j] >= 0;
s.t. noregret2{j in J, l in J}:
    sum{i in I} (B[i,j] - B[i,l]) * z[i,j] >= 0;

solve;
display x, y;
end;
