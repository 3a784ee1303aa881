set Plan1; set Plan2;
param e1{Plan1,Plan2}; param e2{Plan1,Plan2};
param M := 10 * ceil(1 + max{a in Plan1, b in Plan2} max(abs(e1[a,b]), abs(e2[a,b])));
var x{Plan1} >= 0; var y{Plan2} >= 0;
var live1{Plan1} binary; var live2{Plan2} binary;
var ev{1..2};
maximize player2: ev[2];
s.t. m1: sum{a in Plan1} x[a] = 1;
s.t. m2: sum{b in Plan2} y[b] = 1;
s.t. l1{a in Plan1}: x[a] <= live1[a];
s.t. l2{b in Plan2}: y[b] <= live2[b];
s.t. u1{a in Plan1}: sum{b in Plan2} e1[a,b]*y[b] <= ev[1];
s.t. u2{b in Plan2}: sum{a in Plan1} e2[a,b]*x[a] <= ev[2];
s.t. d1{a in Plan1}: sum{b in Plan2} e1[a,b]*y[b] >= ev[1] - M + M*live1[a];
s.t. d2{b in Plan2}: sum{a in Plan1} e2[a,b]*x[a] >= ev[2] - M + M*live2[b];
solve;
printf{a in Plan1} "Pr(%s) = %.4f\n", a, x[a];
printf{b in Plan2} "Pr(%s) = %.4f\n", b, y[b];
printf "\nIn poker terms:\n";
printf "Pr(large | King)  = %.4f\n", sum{a in Plan1: substr(a,1,1) = "L"} x[a];
printf "Pr(large | Queen) = %.4f\n", sum{a in Plan1: substr(a,2,1) = "L"} x[a];
printf "Pr(call | small)  = %.4f\n", sum{b in Plan2: substr(b,1,1) = "C"} y[b];
printf "Pr(call | large)  = %.4f\n", sum{b in Plan2: substr(b,2,1) = "C"} y[b];

data;
set Plan1 := SS SL LS LL;
set Plan2 := CC CF FC FF;

param e1 :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param e2 :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
