# Lots of cells repeat, so each cell names an outcome and each outcome has two payoffs.
set S1; set S2; set OUTCOMES;
param result{S1,S2} symbolic in OUTCOMES;
param money1{OUTCOMES};
param money2{OUTCOMES};
var x{S1} >= 0; var y{S2} >= 0;
var a{S1} binary; var b{S2} binary;
var v1; var v2;
s.t. p1: sum{i in S1} x[i] = 1;
s.t. p2: sum{j in S2} y[j] = 1;
s.t. a1{i in S1}: x[i] <= a[i];
s.t. a2{j in S2}: y[j] <= b[j];
s.t. n1{i in S1}: sum{j in S2} money1[result[i,j]]*y[j] <= v1;
s.t. n2{j in S2}: sum{i in S1} money2[result[i,j]]*x[i] <= v2;
s.t. e1{i in S1}: sum{j in S2} money1[result[i,j]]*y[j] >= v1 - 100*(1-a[i]);
s.t. e2{j in S2}: sum{i in S1} money2[result[i,j]]*x[i] >= v2 - 100*(1-b[j]);

data;
set S1 := SS SL LS LL;
set S2 := CC CF FC FF;
param : OUTCOMES : money1 money2 :=
  o1 -1 -1
  o2 9 -10
  o3 -6 3.5
  o4 13.5 -15
  o5 -10.5 8.5
  o6 3.5 -6
  o7 -5.5 4
  o8 18 -20
  o9 -1.5 -1.5;
param result :
         CC     CF     FC     FF :=
  SS     o1     o1     o2     o2
  SL     o3     o4     o5     o2
  LS     o6     o7     o8     o2
  LL     o9     o2     o9     o2;
end;
