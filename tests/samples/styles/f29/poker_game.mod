param ante; param rake;
set Size; param chips{Size};
set Act := {"call", "fold"};
param reply{b in Size, rs in Act, rl in Act} symbolic := if b = "small" then rs else rl;
param won{b in Size} := 2*(ante+chips[b])*(1-rake) - (ante+chips[b]);
param steal := 2*ante*(1-rake) - ante;
param A{k in Size, q in Size, rs in Act, rl in Act} :=
   0.5*(if reply[k,rs,rl] = "call" then won[k] else steal)
 + 0.5*(if reply[q,rs,rl] = "call" then -(ante+chips[q]) else steal);
param B{k in Size, q in Size, rs in Act, rl in Act} :=
   0.5*(if reply[k,rs,rl] = "call" then -(ante+chips[k]) else -ante)
 + 0.5*(if reply[q,rs,rl] = "call" then won[q] else -ante);
var x{Size,Size} >= 0; var y{Act,Act} >= 0;
var bx{Size,Size} binary; var bY{Act,Act} binary;
var u; var v;
s.t. sx: sum{k in Size, q in Size} x[k,q] = 1;
s.t. sy: sum{s in Act, l in Act} y[s,l] = 1;
s.t. ux{k in Size, q in Size}: u >= sum{s in Act, l in Act} A[k,q,s,l]*y[s,l];
s.t. uy{s in Act, l in Act}: v >= sum{k in Size, q in Size} B[k,q,s,l]*x[k,q];
s.t. lx{k in Size, q in Size}: u <= sum{s in Act, l in Act} A[k,q,s,l]*y[s,l] + 100*bx[k,q];
s.t. ly{s in Act, l in Act}: v <= sum{k in Size, q in Size} B[k,q,s,l]*x[k,q] + 100*bY[s,l];
s.t. ox{k in Size, q in Size}: x[k,q] <= 1 - bx[k,q];
s.t. oy{s in Act, l in Act}: y[s,l] <= 1 - bY[s,l];

data;
param ante := 10;
param rake := 0.05;
param : Size : chips := small 10 large 20;
end;
