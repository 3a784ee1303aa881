set A; set B;
param k;
param ua{A,B};
param ub{B,A};   # note: B's own strategy first
var x{A} >= 0; var y{B} >= 0;
var ia{A} binary; var ib{B} binary;
var va; var vb;
s.t. pa: sum{a in A} x[a] = 1;
s.t. ta{a in A}: x[a] <= ia[a];
s.t. ga{a in A}: sum{b in B} ua[a,b]*y[b] <= va;
s.t. ha{a in A}: sum{b in B} ua[a,b]*y[b] >= va - k*(1-ia[a]);
s.t. pb: sum{b in B} y[b] = 1;
s.t. tb{b in B}: y[b] <= ib[b];
s.t. gb{b in B}: sum{a in A} ub[b,a]*x[a] <= vb;
s.t. hb{b in B}: sum{a in A} ub[b,a]*x[a] >= vb - k*(1-ib[b]);
solve;
display{a in A}: a, round(x[a], 4);
display{b in B}: b, round(y[b], 4);
