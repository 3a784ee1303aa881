# A pure strategy is a pair: (bet with K, bet with Q) or (reply to small, reply to large)
set Plans1 dimen 2;
set Plans2 dimen 2;
param win1{Plans1, Plans2};
param win2{Plans1, Plans2};
param BIG := 500;

var x{Plans1} >= 0;
var y{Plans2} >= 0;
var onx{Plans1} binary;
var ony{Plans2} binary;
var val1;
var val2;

maximize whatever: val1;
s.t. distx: sum{(a,b) in Plans1} x[a,b] = 1;
s.t. disty: sum{(c,d) in Plans2} y[c,d] = 1;
s.t. cap1{(a,b) in Plans1}: sum{(c,d) in Plans2} win1[a,b,c,d]*y[c,d] <= val1;
s.t. cap2{(c,d) in Plans2}: sum{(a,b) in Plans1} win2[a,b,c,d]*x[a,b] <= val2;
s.t. hit1{(a,b) in Plans1}: sum{(c,d) in Plans2} win1[a,b,c,d]*y[c,d] >= val1 - BIG*(1-onx[a,b]);
s.t. hit2{(c,d) in Plans2}: sum{(a,b) in Plans1} win2[a,b,c,d]*x[a,b] >= val2 - BIG*(1-ony[c,d]);
s.t. usex{(a,b) in Plans1}: x[a,b] <= onx[a,b];
s.t. usey{(c,d) in Plans2}: y[c,d] <= ony[c,d];

data;
set Plans1 := (s,s) (s,l) (l,s) (l,l);
set Plans2 := (c,c) (c,f) (f,c) (f,f);
param : win1 win2 :=
  s s  c c      -1     -1
  s s  c f      -1     -1
  s s  f c       9    -10
  s s  f f       9    -10
  s l  c c      -6    3.5
  s l  c f    13.5    -15
  s l  f c   -10.5    8.5
  s l  f f       9    -10
  l s  c c     3.5     -6
  l s  c f    -5.5      4
  l s  f c      18    -20
  l s  f f       9    -10
  l l  c c    -1.5   -1.5
  l l  c f       9    -10
  l l  f c    -1.5   -1.5
  l l  f f       9    -10;
end;
