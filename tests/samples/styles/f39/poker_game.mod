set S; set T;
param A{S,T}; param B{S,T};
var x{S} >= 0; var y{T} >= 0;
var u; var v;
s.t. sx: sum{s in S} x[s] = 1;
s.t. sy: sum{t in T} y[t] = 1;
s.t. bx{s in S}: sum{t in T} A[s,t]*y[t] <= u;
s.t. bY{t in T}: sum{s in S} B[s,t]*x[s] <= v;
s.t. ux: u = sum{s in S, t in T} A[s,t]*x[s]*y[t];
s.t. uy: v = sum{s in S, t in T} B[s,t]*x[s]*y[t];
solve;
display x, y;

data;
set S := SS SL LS LL;
set T := CC CF FC FF;
param A :    CC    CF    FC    FF :=
  SS    -1    -1     9     9
  SL    -6  13.5 -10.5     9
  LS   3.5  -5.5    18     9
  LL  -1.5     9  -1.5     9;
param B :    CC    CF    FC    FF :=
  SS    -1    -1   -10   -10
  SL   3.5   -15   8.5   -10
  LS    -6     4   -20   -10
  LL  -1.5   -10  -1.5   -10;
end;
