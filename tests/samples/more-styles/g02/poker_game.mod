/* labels 1..m belong to Row and m+1..m+n to Column, like in Lemke-Howson.
   Equilibrium = every label has z = 0 or w = 0. */
param m integer > 0;
param n integer > 0;
param A{1..m, m+1..m+n};
param B{1..m, m+1..m+n};
var z{1..m+n} >= 0;
var w{1..m+n} >= 0;
var which{1..m+n} binary;
var val{1..2};
s.t. rowslack{i in 1..m}: sum{j in m+1..m+n} A[i,j]*z[j] + w[i] = val[1];
s.t. colslack{j in m+1..m+n}: sum{i in 1..m} B[i,j]*z[i] + w[j] = val[2];
s.t. rowsum: sum{k in 1..m} z[k] = 1;
s.t. colsum: sum{k in m+1..m+n} z[k] = 1;
s.t. compl1{k in 1..m+n}: z[k] <= which[k];
s.t. compl2{k in 1..m+n}: w[k] <= 250*(1-which[k]);

data;
param m := 4;
param n := 4;
param A:
         5      6      7      8 :=
  1     -1     -1      9      9
  2     -6   13.5  -10.5      9
  3    3.5   -5.5     18      9
  4   -1.5      9   -1.5      9 ;
param B:
         5      6      7      8 :=
  1     -1     -1    -10    -10
  2    3.5    -15    8.5    -10
  3     -6      4    -20    -10
  4   -1.5    -10   -1.5    -10 ;
end;
