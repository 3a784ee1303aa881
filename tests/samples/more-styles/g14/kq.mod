# kq.mod   (glpsol --check --wlp, then cbc)
param N1; param N2;
set S1 := 1..N1; set S2 := 1..N2;
param U{S1,S2}; param V{S1,S2};
var sigma{S1} >= 0; var tau{S2} >= 0;
var dead1{S1} binary; var dead2{S2} binary;
var eu; var ev;
maximize sparse: sum{i in S1} dead1[i] + sum{j in S2} dead2[j];
s.t. n1: sum{i in S1} sigma[i] = 1;
s.t. n2: sum{j in S2} tau[j] = 1;
s.t. z1{i in S1}: sigma[i] + dead1[i] <= 1;
s.t. z2{j in S2}: tau[j] + dead2[j] <= 1;
s.t. g1{i in S1}: sum{j in S2} U[i,j]*tau[j] - eu <= 0;
s.t. g2{j in S2}: sum{i in S1} V[i,j]*sigma[i] - ev <= 0;
s.t. h1{i in S1}: sum{j in S2} U[i,j]*tau[j] - eu + 80*dead1[i] >= 0;
s.t. h2{j in S2}: sum{i in S1} V[i,j]*sigma[i] - ev + 80*dead2[j] >= 0;

data;
param N1 := 4;
param N2 := 4;
param U:
         1      2      3      4 :=
  1      9      9     -1     -1
  2      9  -10.5   13.5     -6
  3      9     18   -5.5    3.5
  4      9   -1.5      9   -1.5 ;
param V:
         1      2      3      4 :=
  1    -10    -10     -1     -1
  2    -10    8.5    -15    3.5
  3    -10    -20      4     -6
  4    -10   -1.5    -10   -1.5 ;
end;
