set ActA; set ActB;
param payA{ActA, ActB}; param payB{ActA, ActB};
param Mbig := 120;
var prob_a{ActA} >= 0;      var prob_b{ActB} >= 0;
var played_a{ActA} binary;  var played_b{ActB} binary;
var best_a{ActA} binary;    var best_b{ActB} binary;
var eq_a;                   var eq_b;
minimize n_played: sum{a in ActA} played_a[a] + sum{b in ActB} played_b[b];
s.t. norm_a: sum{a in ActA} prob_a[a] = 1;
s.t. norm_b: sum{b in ActB} prob_b[b] = 1;
s.t. pl_a{a in ActA}: prob_a[a] <= played_a[a];
s.t. pl_b{b in ActB}: prob_b[b] <= played_b[b];
# played => best response
s.t. imp_a{a in ActA}: played_a[a] <= best_a[a];
s.t. imp_b{b in ActB}: played_b[b] <= best_b[b];
s.t. ub_a{a in ActA}: eq_a >= sum{b in ActB} payA[a,b]*prob_b[b];
s.t. ub_b{b in ActB}: eq_b >= sum{a in ActA} payB[a,b]*prob_a[a];
s.t. br_a{a in ActA}: eq_a - Mbig*(1-best_a[a]) <= sum{b in ActB} payA[a,b]*prob_b[b];
s.t. br_b{b in ActB}: eq_b - Mbig*(1-best_b[b]) <= sum{a in ActA} payB[a,b]*prob_a[a];

data;
set ActA := SS SL LS LL;
set ActB := CC CF FC FF;
param payA := [SS,CC] -1, [SS,CF] -1, [SS,FC] 9, [SS,FF] 9, [SL,CC] -6, [SL,CF] 13.5, [SL,FC] -10.5, [SL,FF] 9, [LS,CC] 3.5, [LS,CF] -5.5, [LS,FC] 18, [LS,FF] 9, [LL,CC] -1.5, [LL,CF] 9, [LL,FC] -1.5, [LL,FF] 9;
param payB := [SS,CC] -1, [SS,CF] -1, [SS,FC] -10, [SS,FF] -10, [SL,CC] 3.5, [SL,CF] -15, [SL,FC] 8.5, [SL,FF] -10, [LS,CC] -6, [LS,CF] 4, [LS,FC] -20, [LS,FF] -10, [LL,CC] -1.5, [LL,CF] -10, [LL,FC] -1.5, [LL,FF] -10;
end;
