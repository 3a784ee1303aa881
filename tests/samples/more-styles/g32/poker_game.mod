# Table entries are (King outcome + Queen outcome); weight turns that into an average.
set R; set C;
param weight > 0;
param tot1{R,C} integer; param tot2{R,C} integer;
var x{R} >= 0; var y{C} >= 0;
var br{R} binary; var bc{C} binary;
var ur; var uc;
s.t. pr: sum{i in R} x[i] = 1;
s.t. pc: sum{j in C} y[j] = 1;
s.t. hr{i in R}: ur >= weight * sum{j in C} tot1[i,j]*y[j];
s.t. hc{j in C}: uc >= weight * sum{i in R} tot2[i,j]*x[i];
s.t. lr{i in R}: ur <= weight * sum{j in C} tot1[i,j]*y[j] + 100*br[i];
s.t. lc{j in C}: uc <= weight * sum{i in R} tot2[i,j]*x[i] + 100*bc[j];
s.t. zr{i in R}: x[i] <= 1 - br[i];
s.t. zc{j in C}: y[j] <= 1 - bc[j];
solve;
printf "How often each cell is played\n%8s", "";
printf{j in C} "%8s", j; printf " | P1 mix\n";
for{i in R} { printf "%8s", i; printf{j in C} "%8.4f", x[i]*y[j]; printf " | %6.4f\n", x[i]; }
printf "%8s", "P2 mix"; printf{j in C} "%8.4f", y[j]; printf "\n";

data;
set R := SS SL LS LL;
set C := CC CF FC FF;
param weight := .5;
param tot1 :
         CC     CF     FC     FF :=
  SS     -2     -2     18     18
  SL    -12     27    -21     18
  LS      7    -11     36     18
  LL     -3     18     -3     18;
param tot2 :
         CC     CF     FC     FF :=
  SS     -2     -2    -20    -20
  SL      7    -30     17    -20
  LS    -12      8    -40    -20
  LL     -3    -20     -3    -20;
end;
