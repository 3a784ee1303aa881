set mine; set yours;
param myPay{mine,yours}; param yourPay{mine,yours};
var x{mine} >= 0; var y{yours} >= 0;
var useX{mine} binary; var useY{yours} binary;
var myVal; var yourVal;
s.t. addsUpX: sum{a in mine} x[a] = 1;
s.t. addsUpY: sum{b in yours} y[b] = 1;
# not used -> prob 0
s.t. zeroX{a in mine}: x[a] <= useX[a];
s.t. zeroY{b in yours}: y[b] <= useY[b];
# used -> prob actually positive (can't write > so I used 0.1)
s.t. posX{a in mine}: x[a] >= 0.1*useX[a];
s.t. posY{b in yours}: y[b] >= 0.1*useY[b];
# nothing beats the value
s.t. capX{a in mine}: sum{b in yours} myPay[a,b]*y[b] <= myVal;
s.t. capY{b in yours}: sum{a in mine} yourPay[a,b]*x[a] <= yourVal;
# used things tie the value
s.t. tieX{a in mine}: sum{b in yours} myPay[a,b]*y[b] >= myVal - 100*(1-useX[a]);
s.t. tieY{b in yours}: sum{a in mine} yourPay[a,b]*x[a] >= yourVal - 100*(1-useY[b]);
solve;
printf "*** the bettor ***\n"; printf{a in mine} "%s ........ %.4f\n", a, x[a];
printf "*** the caller ***\n"; printf{b in yours} "%s ........ %.4f\n", b, y[b];

data;
set mine := small_small small_big big_small big_big;
set yours := call_call call_fold fold_call fold_fold;

param myPay :
               call_call  call_fold  fold_call  fold_fold :=
  small_small         -1         -1          9          9
    small_big         -6       13.5      -10.5          9
    big_small        3.5       -5.5         18          9
      big_big       -1.5          9       -1.5          9;

param yourPay :
               call_call  call_fold  fold_call  fold_fold :=
  small_small         -1         -1        -10        -10
    small_big        3.5        -15        8.5        -10
    big_small         -6          4        -20        -10
      big_big       -1.5        -10       -1.5        -10;
end;
