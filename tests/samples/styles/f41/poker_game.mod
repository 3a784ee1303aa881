set SA; set SB;
param UA{SA,SB}; param UB{SA,SB};
var pa{SA} >= 0; var pb{SB} >= 0;
var ba{SA} binary; var bb{SB} binary;
var va;
var vb <= 0;  # was infeasible with >= 0, she loses money
s.t. probA: sum{s in SA} pa[s] = 1;
s.t. probB: sum{s in SB} pb[s] = 1;
s.t. bestA{s in SA}: va >= sum{o in SB} pb[o]*UA[s,o];
s.t. bestB{s in SB}: vb >= sum{o in SA} pa[o]*UB[o,s];
s.t. regA{s in SA}: va - sum{o in SB} pb[o]*UA[s,o] <= 1000*ba[s];
s.t. regB{s in SB}: vb - sum{o in SA} pa[o]*UB[o,s] <= 1000*bb[s];
s.t. offA{s in SA}: pa[s] <= 1 - ba[s];
s.t. offB{s in SB}: pb[s] <= 1 - bb[s];

data;
set SA := SS SL LS LL;
set SB := CC CF FC FF;
param UA :      CC      CF      FC      FF :=
  SS      -1      -1       9      90
  SL      -6    13.5   -10.5       9
  LS     3.5    -5.5      18       9
  LL    -1.5       9    -1.5       9;
param UB :      CC      CF      FC      FF :=
  SS      -1      -1     -10     -10
  SL     3.5     -15     8.5     -10
  LS      -6       4     -20     -10
  LL    -1.5     -10    -1.5     -10;
end;
