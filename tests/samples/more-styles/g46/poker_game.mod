# See writeup.md
set Bet; set Reply;
param Alpha{Bet,Reply}, >= -1000, <= 1000;
param Beta{Bet,Reply}, >= -1000, <= 1000;
var x{Bet} >= 0; var y{Reply} >= 0;
var sx{Bet} binary; var sy{Reply} binary;
var tx{Bet} >= 0; var ty{Reply} >= 0;
var va; var vb;
minimize slack: sum{i in Bet} tx[i] + sum{j in Reply} ty[j];
s.t. unitx: sum{i in Bet} x[i] = 1;
s.t. unity: sum{j in Reply} y[j] = 1;
s.t. linkx{i in Bet}: x[i] + tx[i] = sx[i];
s.t. linky{j in Reply}: y[j] + ty[j] = sy[j];
s.t. weakx{i in Bet}: va - sum{j in Reply} Alpha[i,j]*y[j] >= 0;
s.t. weaky{j in Reply}: vb - sum{i in Bet} Beta[i,j]*x[i] >= 0;
s.t. tightx{i in Bet}: va - sum{j in Reply} Alpha[i,j]*y[j] <= 2000*(1-sx[i]);
s.t. tighty{j in Reply}: vb - sum{i in Bet} Beta[i,j]*x[i] <= 2000*(1-sy[j]);

data;
set Bet := K.s_Q.s K.s_Q.l K.l_Q.s K.l_Q.l;
set Reply := CC CF FC FF;

param Alpha :
              CC     CF     FC     FF :=
  K.s_Q.s     -1     -1      9      9
  K.s_Q.l     -6   13.5  -10.5      9
  K.l_Q.s    3.5   -5.5     18      9
  K.l_Q.l   -1.5      9   -1.5      9;

param Beta :
              CC     CF     FC     FF :=
  K.s_Q.s     -1     -1    -10    -10
  K.s_Q.l    3.5    -15    8.5    -10
  K.l_Q.s     -6      4    -20    -10
  K.l_Q.l   -1.5    -10   -1.5    -10;
end;
