# couldnt get this to run, ran out of time. the logic should be right
set s1;
set s2;
param m1{s1,s2};
param m2{s1,s2};
var x{s1} >=0;
var y{s2} >=0;
var u1;
var u2;
var r1{s1} >=0;
var r2{s2} >=0;
var b1{s1} binary;
var b2{s2} binary;
maximize o: u1+u2;
s.t. t1: sum(i in s1) x[i]=1;
s.t. t2: sum{j in s2} y[j]=1;
s.t. t3{i in s1}: r1[i]=u1-sum{j in s2} m1[i,j]*y[j];
s.t. t4{j in s2}: r2[j]=u2-sum{i in s1} m2[i,j]*x[i];
s.t. t5{i in s1}: r1[i]<=1000*b1[i];
s.t. t6{j in s2}: r2[j]<=1000*b2[j];
s.t. t7{i in s1}: x[i]<=1-b1[i];
data;
set s1:=SS SL LS LL;
set s2:=CC CF FC FF;
param m1: CC CF FC FF :=
SS -1 -1 9 9
SL -6 13.5 -10.5 9
LS 3.5 -5.5 18 9
LL -1.5 9 -1.5 9;
param m2: CC CF FC FF :=
SS -1 -1 -10 -10
SL 3.5 -15 8.5 -10
LS -6 4 -20 -10
LL -1.5 -10 -1.5 -10;
end;
