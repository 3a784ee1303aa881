/* poker_game.mod
   rows 1..4 = SS SL LS LL, columns 1..4 = CC CF FC FF */
param m integer > 0;
param n integer > 0;
param P1{1..m, 1..n};
param P2{1..m, 1..n};
param bigM default 1000;

var p{1..m} >= 0, <= 1;
var q{1..n} >= 0, <= 1;
var v;
var w;
var a{1..m} binary;
var b{1..n} binary;
var rp{1..m} >= 0;
var rq{1..n} >= 0;

minimize nothing: 0;

subject to c1: sum{i in 1..m} p[i] = 1;
subject to c2: sum{i in 1..n} q[i] = 1;
subject to c3{i in 1..m}: rp[i] = v - sum{j in 1..n} P1[i,j] * q[j];
subject to c4{i in 1..n}: rq[i] = w - sum{j in 1..m} P2[i,j] * p[j];
subject to c5{i in 1..m}: p[i] <= 1 - a[i];
subject to c6{i in 1..n}: q[i] <= 1 - b[i];
subject to c7{i in 1..m}: rp[i] <= bigM * a[i];
subject to c8{i in 1..n}: rq[i] <= bigM * b[i];

solve;
display p, q, v, w;
end;
