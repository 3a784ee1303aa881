set Row; set Col; set Who := {"row", "col"};
param pay{Row, Col, Who};
var sigma{Row} >= 0; var tau{Col} >= 0;
var value{Who};
var loss_r{Row} >= 0; var loss_c{Col} >= 0;
var in_r{Row} binary; var in_c{Col} binary;
s.t. pr: sum{r in Row} sigma[r] = 1;
s.t. pc: sum{c in Col} tau[c] = 1;
s.t. lr{r in Row}: loss_r[r] = value["row"] - sum{c in Col} pay[r,c,"row"]*tau[c];
s.t. lc{c in Col}: loss_c[c] = value["col"] - sum{r in Row} pay[r,c,"col"]*sigma[r];
s.t. xr{r in Row}: sigma[r] <= in_r[r];
s.t. xc{c in Col}: tau[c] <= in_c[c];
s.t. yr{r in Row}: loss_r[r] + 80*in_r[r] <= 80;
s.t. yc{c in Col}: loss_c[c] + 80*in_c[c] <= 80;

data;
set Row := SS SL LS LL;
set Col := CC CF FC FF;
param pay :=
[SS,*,*] :   row   col :=
  CC    -1    -1
  CF    -1     1
  FC     9   -10
  FF     9   -10
[SL,*,*] :   row   col :=
  CC    -6   3.5
  CF  13.5   -15
  FC -10.5   8.5
  FF     9   -10
[LS,*,*] :   row   col :=
  CC   3.5    -6
  CF  -5.5     4
  FC    18   -20
  FF     9   -10
[LL,*,*] :   row   col :=
  CC  -1.5  -1.5
  CF     9   -10
  FC  -1.5  -1.5
  FF     9   -10;
end;
