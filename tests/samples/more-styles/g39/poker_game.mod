set a;set b;
param p1{a,b};param p2{a,b};
var x{a}>=0;var y{b}>=0;
var i{a} binary;var j{b} binary;
var u1 ;var u2 ;
maximize o:u1+u2;
s.t. c1:sum{s in a}x[s]=1;
s.t. c2:sum{t in b}y[t]=1;
s.t. c3{s in a}:x[s]<=i[s];
s.t. c4{t in b}:y[t]<=j[t];
#you get at most what each strategy you play gets
s.t. c5{s in a}:u1<=sum{t in b}p1[s,t]*y[t]+100*(1-i[s]);
s.t. c6{t in b}:u2<=sum{s in a}p2[s,t]*x[s]+100*(1-j[t]);
solve;
display x,y,u1,u2;

data;
set a := SS SL LS LL;
set b := CC CF FC FF;

param p1 :
         CC     CF     FC     FF :=
  SS     -2     -2      8      8
  SL     -7     12    -11      8
  LS      2     -6     16      8
  LL     -3      8     -3      8;

param p2 :
         CC     CF     FC     FF :=
  SS     -2     -2    -10    -10
  SL      2    -15      7    -10
  LS     -7      3    -20    -10
  LL     -3    -10     -3    -10;
end;
