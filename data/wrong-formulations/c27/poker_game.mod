set Sa;   # bettor
set Sd;   # caller
param Ua{Sa,Sd};
param Ud{Sa,Sd};

param M := 5;   # must be larger than the number of strategies

var a{Sa} >= 0;
var d{Sd} >= 0;
var va;
var vd;
var ra{Sa} >= 0;
var rd{Sd} >= 0;
var ba{Sa} binary;
var bd{Sd} >= 0;

minimize zero: 0;

s.t. A1: sum{s in Sa} a[s] = 1;
s.t. A2{s in Sa}: ra[s] = va - sum{t in Sd} Ua[s,t]*d[t];
s.t. A3{s in Sa}: a[s] <= 1-ba[s];
s.t. A4{s in Sa}: ra[s] <= M*ba[s];

s.t. D1: sum{t in Sd} d[t] = 1;
s.t. D2{t in Sd}: rd[t] = vd - sum{s in Sa} Ud[s,t]*a[s];
s.t. D3{t in Sd}: d[t] <= 1-bd[t];
s.t. D4{t in Sd}: rd[t] <= M*bd[t];

end;
