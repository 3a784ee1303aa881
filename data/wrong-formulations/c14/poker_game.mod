# Assignment 3, question 2
# (first time using glpk - it runs but I am not sure about the output)

param rows;
param cols;
param pay1{1..rows, 1..cols};
param pay2{1..rows, 1..cols};

var prob1{1..rows} >= 0;
var prob2{1..cols} >= 0;
var util1{1..rows};
var util2{1..cols};
var best1 >= 0;
var best2 >= 0;
var regret1{1..rows} >= 0;
var regret2{1..cols} >= 0;
var bin1{1..rows} binary;
var bin2{1..cols} binary;

minimize totalregret: 0;

s.t. constraint1: sum{s in 1..rows} prob1[s] = 1;
s.t. constraint2: sum{s in 1..cols} prob2[s] = 1;

s.t. constraint3{s in 1..rows}: util1[s] = sum{o in 1..cols} prob2[o]*pay1[s,o];
s.t. constraint4{s in 1..cols}: util2[s] = sum{o in 1..rows} prob1[o]*pay2[s,o];

s.t. constraint5{s in 1..rows}: regret1[s] = best1 - util1[s];
s.t. constraint6{s in 1..cols}: regret2[s] = best2 - util2[s];

s.t. constraint7{s in 1..rows}: prob1[s] <= 1 - bin1[s];
s.t. constraint8{s in 1..cols}: prob2[s] <= 1 - bin2[s];

s.t. constraint9{s in 1..rows}: regret1[s] <= 999*bin1[s];
s.t. constraint10{s in 1..cols}: regret2[s] <= 999*bin2[s];

data;
param rows := 4;
param cols := 4;
param pay1:
 	1	2	3	4 :=
1	-1	-1	9	9
2	-6	13.5	-10.5	9
3	3.5	-5.5	18	9
4	-1.5	9	-1.5	9;
param pay2:
 	1	2	3	4 :=
1	-1	-1	-10	-10
2	3.5	-15	8.5	-10
3	-6	4	-20	-10
4	-1.5	-10	-1.5	-10;
end;
