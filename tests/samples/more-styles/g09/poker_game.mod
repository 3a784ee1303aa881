# Incentive constraints from lecture: if you are told to play i you should not
# want to switch to k.  This turned out not to need any integer variables.
set A1; set A2;
param U1{A1,A2}; param U2{A1,A2};
var joint{A1,A2} >= 0;
var x{A1}; var y{A2};
maximize welfare: sum{i in A1, j in A2} joint[i,j]*(U1[i,j]+U2[i,j]);
s.t. total: sum{i in A1, j in A2} joint[i,j] = 1;
s.t. ic1{i in A1, k in A1}: sum{j in A2} joint[i,j]*(U1[i,j]-U1[k,j]) >= 0;
s.t. ic2{j in A2, k in A2}: sum{i in A1} joint[i,j]*(U2[i,j]-U2[i,k]) >= 0;
s.t. marg1{i in A1}: x[i] = sum{j in A2} joint[i,j];
s.t. marg2{j in A2}: y[j] = sum{i in A1} joint[i,j];
solve;
display x, y;

data;
set A1 := SS SL LS LL;
set A2 := CC CF FC FF;

param U1 :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;

param U2 :
         CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
