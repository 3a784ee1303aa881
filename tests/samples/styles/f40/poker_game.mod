set Nature; set I; set J;
param prior{Nature} >= 0;
check: abs(sum{w in Nature} prior[w] - 1) < 1e-9;
param g1{I,J,Nature}; param g2{I,J,Nature};
param E1{i in I, j in J} := sum{w in Nature} prior[w]*g1[i,j,w];
param E2{i in I, j in J} := sum{w in Nature} prior[w]*g2[i,j,w];
var al{I} >= 0; var be{J} >= 0;
var sa{I} binary; var sb{J} binary;
var w1; var w2;
s.t. da: sum{i in I} al[i] = 1;
s.t. db: sum{j in J} be[j] = 1;
s.t. ia{i in I}: al[i] <= sa[i];
s.t. ib{j in J}: be[j] <= sb[j];
s.t. ma{i in I}: w1 >= sum{j in J} E1[i,j]*be[j];
s.t. mb{j in J}: w2 >= sum{i in I} E2[i,j]*al[i];
s.t. na{i in I}: w1 <= sum{j in J} E1[i,j]*be[j] + 128*(1-sa[i]);
s.t. nb{j in J}: w2 <= sum{i in I} E2[i,j]*al[i] + 128*(1-sb[j]);
solve;
printf "sigma_1 ="; printf{i in I: al[i] > 1e-8} " + %.5f*%s", al[i], i;
printf "\nsigma_2 ="; printf{j in J: be[j] > 1e-8} " + %.5f*%s", be[j], j;
printf "\npayoffs (%.5f, %.5f)\n", w1, w2;

data;
param : Nature : prior := King .5 Queen .5;
set I := SS SL LS LL;
set J := CC CF FC FF;
param g1 := [*,*,King] :     CC     CF     FC     FF :=
  SS     18     18      9      9
  SL     18     18      9      9
  LS     27      9     27      9
  LL     27      9     27      9
[*,*,Queen] :     CC     CF     FC     FF :=
  SS    -20    -20      9      9
  SL    -30      9    -30      9
  LS    -20    -20      9      9
  LL    -30      9    -30      9;
param g2 := [*,*,King] :     CC     CF     FC     FF :=
  SS    -20    -20    -10    -10
  SL    -20    -20    -10    -10
  LS    -30    -10    -30    -10
  LL    -30    -10    -30    -10
[*,*,Queen] :     CC     CF     FC     FF :=
  SS     18     18    -10    -10
  SL     27    -10     27    -10
  LS     18     18    -10    -10
  LL     27    -10     27    -10;
end;
