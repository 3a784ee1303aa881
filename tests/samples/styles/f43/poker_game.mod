set U; set V;
param left{U,V}; param right{U,V};
var x{U} >= 0; var y{V} >= 0;
var gx{U} binary; var gy{V} binary;
var hx; var hy;
maximize sw: hx + hy;
s.t. unitx: sum{u in U} x[u] = 1;
s.t. unity: sum{v in V} y[v] = 1;
s.t. gatex{u in U}: x[u] <= gx[u];
s.t. gatey{v in V}: y[v] <= gy[v];
s.t. abovex{u in U}: hx >= sum{v in V} left[u,v]*y[v];
s.t. abovey{v in V}: hy >= sum{u in U} right[u,v]*x[u];
s.t. touchx{u in U}: hx <= sum{v in V} left[u,v]*y[v] + 40*(1-gx[u]);
s.t. touchy{v in V}: hy <= sum{u in U} right[u,v]*x[u] + 40*(1-gy[v]);

data;
set U := SS SL LS LL;
set V := CC CF FC FF;
param left :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;
param right :     CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
