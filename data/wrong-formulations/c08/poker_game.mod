param n1;
param n2;
set N1 := 1..n1;
set N2 := 1..n2;
param G1{N1,N2};
param G2{N1,N2};

var p1{N1}>=0;
var p2{N2}>=0;
var U{1..2}>=0;
var b1{N1},binary;
var b2{N2},binary;

maximize obj:U[1];

s.t. a1:sum{i in N1}p1[i]=1;
s.t. a2:sum{j in N2}p2[j]=1;
s.t. lo1{i in N1}:U[1]-sum{j in N2}G1[i,j]*p2[j]>=0;
s.t. lo2{j in N2}:U[2]-sum{i in N1}G2[i,j]*p1[i]>=0;
s.t. hi1{i in N1}:U[1]-sum{j in N2}G1[i,j]*p2[j]<=50*b1[i];
s.t. hi2{j in N2}:U[2]-sum{i in N1}G2[i,j]*p1[i]<=50*b2[j];
s.t. z1{i in N1}:p1[i]<=1-b1[i];
s.t. z2{j in N2}:p2[j]<=1-b2[j];

data;
param n1:=4;
param n2:=4;
param G1: 1 2 3 4 :=
1 -1 -1 9 9
2 -6 13.5 -10.5 9
3 3.5 -5.5 18 9
4 -1.5 9 -1.5 9;
param G2: 1 2 3 4 :=
1 -1 -1 -10 -10
2 3.5 -15 8.5 -10
3 -6 4 -20 -10
4 -1.5 -10 -1.5 -10;
end;
