param r; param c;
param one{1..r,1..c}; param two{1..r,1..c};
var x{1..r} >= 0; var y{1..c} >= 0;
var in1{1..r} binary; var in2{1..c} binary;
s.t. t1: sum{i in 1..r} x[i] = 1;
s.t. t2: sum{j in 1..c} y[j] = 1;
s.t. s1{i in 1..r}: x[i] <= in1[i];
s.t. s2{j in 1..c}: y[j] <= in2[j];
# compare each pair of strategies once
s.t. cmp1{i in 1..r, k in i+1..r}:
   sum{j in 1..c} one[i,j]*y[j] >= sum{j in 1..c} one[k,j]*y[j] - 100*(1-in1[i]);
s.t. cmp2{j in 1..c, k in j+1..c}:
   sum{i in 1..r} two[i,j]*x[i] >= sum{i in 1..r} two[i,k]*x[i] - 100*(1-in2[j]);

data;
param r := 4;
param c := 4;
param one:
         1      2      3      4 :=
  1     -1     -1      9      9
  2     -6   13.5  -10.5      9
  3    3.5   -5.5     18      9
  4   -1.5      9   -1.5      9 ;
param two:
         1      2      3      4 :=
  1     -1     -1    -10    -10
  2    3.5    -15    8.5    -10
  3     -6      4    -20    -10
  4   -1.5    -10   -1.5    -10 ;
end;
