set S1;
set S2;
param u1{S1,S2};
param u2{S2,S1};
var p1{S1}>=0;
var p2{S2}>=0;
var d1{S1};
var d2{S2};
var best{1..2};
var n1{S1} integer>=0,<=1;
var n2{S2} integer>=0,<=1;
maximize unplayed: sum{s in S1}n1[s]+sum{s in S2}n2[s];
A1: 1=sum{s in S1}p1[s];
A2: 1=sum{s in S2}p2[s];
B1{s in S1}: d1[s]+sum{t in S2}u1[s,t]*p2[t]=best[1];
B2{s in S2}: d2[s]+sum{t in S1}u2[s,t]*p1[t]=best[2];
C1{s in S1}: 0<=d1[s]<=75;
C2{s in S2}: 0<=d2[s]<=75;
D1{s in S1}: d1[s]/75<=n1[s];
D2{s in S2}: d2[s]/75<=n2[s];
E1{s in S1}: 0<=p1[s]+n1[s]<=1;
E2{s in S2}: 0<=p2[s]+n2[s]<=1;

data;
set S1 := SS SL LS LL;
set S2 := CC CF FC FF;
param u1 : CC CF FC FF :=
  SS      -1      -1       9       9
  SL      -6    13.5   -10.5       9
  LS     3.5    -5.5      18       9
  LL    -1.5       9    -1.5       9;
param u2 : SS SL LS LL :=
  CC      -1     3.5      -6    -1.5
  CF      -1     -15       4     -10
  FC     -10     8.5     -20    -1.5
  FF     -10     -10     -10     -10;
end;
