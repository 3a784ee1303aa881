set M;
set N;
param A{M,N};
param B{M,N};
param L default 100;

# advantage of one strategy over another, per opponent move
param dA{i in M, k in M, j in N} := A[i,j] - A[k,j];
param dB{j in N, l in N, i in M} := B[i,j] - B[i,l];

var x{M} >= 0;
var y{N} >= 0;
var sx{M} binary;
var sy{N} binary;

minimize feas: 0;

s.t. dx: sum{i in M} x[i] = 1;
s.t. dy: sum{j in N} y[j] = 1;
s.t. ix{i in M}: x[i] - sx[i] <= 0;
s.t. iy{j in N}: y[j] - sy[j] <= 0;
s.t. brx{i in M, k in M diff {i}}: sum{j in N} dA[i,k,j]*y[j] + L*(1-sx[i]) >= 0;
s.t. bry{j in N, l in N diff {j}}: sum{i in M} dB[j,l,i]*x[i] + L*sy[j] >= 0;

solve;
printf "x:"; printf{i in M} " %s=%.3f", i, x[i]; printf "\n";
printf "y:"; printf{j in N} " %s=%.3f", j, y[j]; printf "\n";
end;
