param m;	param n;
param A{1..m,1..n};	param B{1..m,1..n};
var x{1..m}>=0;	var y{1..n}>=0;
var d{1..m} binary;	var e{1..n} binary;
var v;	var w;
s.t.	a1:sum{i in 1..m}x[i]=1;
s.t.	a2:sum{j in 1..n}y[j]=1;
s.t.	b1{i in 1..m}:sum{j in 1..n}A[i,j]*y[j]<=v;
s.t.	b2{j in 1..m}:sum{i in 1..m}B[i,j]*x[i]<=w;
s.t.	c1{i in 1..m}:sum{j in 1..n}A[i,j]*y[j]>=v-99*d[i];
s.t.	c2{j in 1..n}:sum{i in 1..m}B[i,j]*x[i]>=w-99*e[j];
s.t.	d1{i in 1..m}:x[i]+d[i]<=1;
s.t.	d2{j in 1..n}:y[j]+e[j]<=1;
solve;
display x,y,v,w;

data;
param m:=4;param n:=4;
param A:      1      2      3      4 :=
  1     -1     -1      9      9
  2     -6   13.5  -10.5      9
  3    3.5   -5.5     18      9
  4   -1.5      9   -1.5      9;
param B:      1      2      3      4 :=
  1     -1     -1    -10    -10
  2    3.5    -15    8.5    -10
  3     -6      4    -20    -10
  4   -1.5    -10   -1.5    -10;
end;
