set RowS; set ColS;
param RowU{RowS,ColS}; param ColU{RowS,ColS};
var r{RowS} >= 0; var c{ColS} >= 0;
var rEU{RowS}; var cEU{ColS};
var rBest; var cBest;
var rOut{RowS} binary; var cOut{ColS} binary;
maximize Total: rBest + cBest;
s.t. rOne: sum{i in RowS} r[i] = 1;
s.t. rDef{i in RowS}: rEU[i] = sum{j in ColS} RowU[i,j]*c[j];
s.t. rTop{i in RowS}: rEU[i] <= rBest;
s.t. rGap{i in RowS}: rBest - rEU[i] <= 45*rOut[i];
s.t. rOff{i in RowS}: r[i] <= 1 - rOut[i];
s.t. cOne: sum{j in ColS} c[j] = 1;
s.t. cDef{j in ColS}: cEU[j] = sum{i in RowS} ColU[i,j]*r[i];
s.t. cTop{j in ColS}: cEU[j] <= cBest;
s.t. cGap{j in ColS}: cBest - cEU[j] <= 45*cOut[j];
s.t. cOff{j in ColS}: c[j] <= 1 - cOut[j];

data;
set RowS := SS SL LS LL;
set ColS := CC CF FC FF;
param RowU :     CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      6   -1.5      9;
param ColU :     CC     CF     FC     FF :=
  SS     -1     -1    -10    -10
  SL    3.5    -15    8.5    -10
  LS     -6      4    -20    -10
  LL   -1.5    -10   -1.5    -10;
end;
