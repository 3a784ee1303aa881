set X; set Y;
param f{X,Y} default 0;  # first player
param s{X,Y} default 0;  # second player
var x{X} >= 0; var y{Y} >= 0; var F; var S;
var bx{X} binary; var by_{Y} binary;
maximize nothing: 0;
s.t. k1: 1 = sum{i in X} x[i];
s.t. k2: 1 = sum{j in Y} y[j];
s.t. k3{i in X}: F >= sum{j in Y} f[i,j]*y[j];
s.t. k4{j in Y}: S >= sum{i in X} s[i,j]*x[i];
s.t. k5{i in X}: F - 300*bx[i] <= sum{j in Y} f[i,j]*y[j];
s.t. k6{j in Y}: S - 300*by_[j] <= sum{i in X} s[i,j]*x[i];
s.t. k7{i in X}: 1 - x[i] >= bx[i];
s.t. k8{j in Y}: 1 - y[j] >= by_[j];

data;
set X := ss sl ls ll;
set Y := cc cf fc ff;
param f :=
  ss cc -1, ss cf -1, ss fc 9, ss ff 9
  sl cc -6, sl cf 13.5, sl fc -10.5
  ls cc 3.5, ls cf -5.5, ls fc 18, ls ff 9
  ll cc -1.5, ll cf 9, ll fc -1.5, ll ff 9;
param s :=
  ss cc -1, ss cf -1, ss fc -10, ss ff -10
  sl cc 3.5, sl cf -15, sl fc 8.5, sl ff -10
  ls cc -6, ls cf 4, ls fc -20, ls ff -10
  ll cc -1.5, ll cf -10, ll fc -1.5, ll ff -10;
end;
