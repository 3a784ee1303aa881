# Simplified poker
# u = value of the game

set S;
set T;
param P1{S,T};
param P2{S,T};
param M := 100;

var x{S} >= 0;
var y{T} >= 0;
var u;
var uS{S};
var uT{T};
var bS{S} binary;
var bT{T} binary;

maximize value: u;

s.t. probS: sum{s in S} x[s] = 1;
s.t. payS{s in S}: uS[s] = sum{t in T} y[t]*P1[s,t];
s.t. bestS{s in S}: u >= uS[s];
s.t. regretS{s in S}: u - uS[s] <= M*bS[s];
s.t. zeroS{s in S}: x[s] <= 1 - bS[s];

s.t. probT: sum{t in T} y[t] = 1;
s.t. payT{t in T}: uT[t] = sum{s in S} x[s]*P2[s,t];
s.t. bestT{t in T}: u >= uT[t];
s.t. regretT{t in T}: u - uT[t] <= M*bT[t];
s.t. zeroT{t in T}: y[t] <= 1 - bT[t];

end;
