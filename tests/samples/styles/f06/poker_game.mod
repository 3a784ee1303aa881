set S1;
set S2;
param U1 {S1, S2};
param U2 {S1, S2};
param L default 1000;

var p {S1} >= 0, <= 1;
var q {S2} >= 0, <= 1;
var i1 {S1} binary;
var i2 {S2} binary;
var u1;
var u2;

maximize Welfare: u1 + u2;

subject to Simplex1: sum {s in S1} p[s] = 1;
subject to Simplex2: sum {t in S2} q[t] = 1;
subject to Upper1 {s in S1}: sum {t in S2} U1[s,t] * q[t] <= u1;
subject to Upper2 {t in S2}: sum {s in S1} U2[s,t] * p[s] <= u2;
subject to Lower1 {s in S1}: sum {t in S2} U1[s,t] * q[t] + L * (1 - i1[s]) >= u1;
subject to Lower2 {t in S2}: sum {s in S1} U2[s,t] * p[s] + L * (1 - i2[t]) >= u2;
subject to Link1 {s in S1}: p[s] <= i1[s];
subject to Link2 {t in S2}: q[t] <= i2[t];
