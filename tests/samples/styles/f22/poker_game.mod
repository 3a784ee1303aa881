set S1; set S2;
param pay1{S1,S2}; param pay2{S1,S2};
var pick1{S1} binary;
var pick2{S2} binary;
s.t. choose1: sum{s in S1} pick1[s] = 1;
s.t. choose2: sum{t in S2} pick2[t] = 1;
s.t. stay1{s in S1, d in S1}: sum{t in S2} (pay1[s,t]-pay1[d,t])*pick2[t] >= -100*(1-pick1[s]);
s.t. stay2{t in S2, d in S2}: sum{s in S1} (pay2[s,t]-pay2[s,d])*pick1[s] >= -100*(1-pick2[t]);
solve;
display pick1, pick2;

data;
set S1 := SS SL LS LL;
set S2 := CC CF FC FF;
param pay1 :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;
param pay2 :     CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
