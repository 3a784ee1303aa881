set Bettor; set Caller;
param Gain{Bettor,Caller}; param Reply{Bettor,Caller};
var s1{Bettor} >= 0; var s2{Caller} >= 0;
var n1{Bettor} binary; var n2{Caller} binary;
var w1; var w2; var worst;
maximize fairness: worst;    # the equilibrium kindest to whoever is worse off
s.t. f1: worst <= w1;
s.t. f2: worst <= w2;
s.t. m1: sum{b in Bettor} s1[b] = 1;
s.t. m2: sum{c in Caller} s2[c] = 1;
s.t. lo1{b in Bettor}: w1 - sum{c in Caller} Gain[b,c]*s2[c] >= 0;
s.t. lo2{c in Caller}: w2 - sum{b in Bettor} Reply[b,c]*s1[b] >= 0;
s.t. hi1{b in Bettor}: w1 - sum{c in Caller} Gain[b,c]*s2[c] <= 75*n1[b];
s.t. hi2{c in Caller}: w2 - sum{b in Bettor} Reply[b,c]*s1[b] <= 75*n2[c];
s.t. x1{b in Bettor}: s1[b] + n1[b] <= 1;
s.t. x2{c in Caller}: s2[c] + n2[c] <= 1;

data;
set Bettor := small-small small-large large-small large-large;
set Caller := call-call call-fold fold-call fold-fold;
param Gain : call-call call-fold fold-call fold-fold :=
  small-small        -1        -1         9         9
  small-large        -6      13.5     -10.5         9
  large-small       3.5      -5.5        18         9
  large-large      -1.5         9      -1.5         9;
param Reply : call-call call-fold fold-call fold-fold :=
  small-small        -1        -1       -10       -10
  small-large       3.5       -15       8.5       -10
  large-small        -6         4       -20       -10
  large-large      -1.5       -10      -1.5       -10;
end;
