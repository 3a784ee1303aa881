set Mine; set Yours;
param me{Mine,Yours}; param you{Mine,Yours};
var a{Mine} >= 0; var b{Yours} >= 0;
var keepA{Mine} integer, >= 0, <= 1; var keepB{Yours} integer, >= 0, <= 1;
var payA{Mine}; var payB{Yours};
maximize support: sum{i in Mine} keepA[i] + sum{j in Yours} keepB[j];
s.t. wholeA: 1 <= sum{i in Mine} a[i] <= 1;
s.t. wholeB: 1 <= sum{j in Yours} b[j] <= 1;
s.t. calcA{i in Mine}: payA[i] = sum{j in Yours} me[i,j]*b[j];
s.t. calcB{j in Yours}: payB[j] = sum{i in Mine} you[i,j]*a[i];
s.t. beatA{i in Mine, k in Mine diff {i}}: payA[i] + 90*(1-keepA[i]) >= payA[k];
s.t. beatB{j in Yours, k in Yours diff {j}}: payB[j] + 90*(1-keepB[j]) >= payB[k];
s.t. onlyA{i in Mine}: a[i] <= keepA[i];
s.t. onlyB{j in Yours}: b[j] <= keepB[j];

data;
set Mine := SS, SL, LS, LL;
set Yours := CC, CF, FC, FF;
param me :      CC      CF :=
  SS      -1      -1
  SL      -6    13.5
  LS     3.5    -5.5
  LL    -1.5       9
  :      FC      FF :=
  SS       9       9
  SL   -10.5       9
  LS      18       9
  LL    -1.5       9;
param you :      CC      CF :=
  SS      -1      -1
  SL     3.5     -15
  LS      -6       4
  LL    -1.5     -10
  :      FC      FF :=
  SS     -10     -10
  SL     8.5     -10
  LS     -20     -10
  LL    -1.5     -10;
end;
