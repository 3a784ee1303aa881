# r = row mix, c = column mix

set RS;
set CS;
param RP{RS,CS};
param CP{RS,CS};
param H := 250;   # "huge" number

var r{RS} >= 0;
var c{CS} >= 0;
var er{RS};
var ec{CS};
var vr;
var vc;
var nr{RS} binary;
var nc{CS} binary;

maximize game_value: vr + vc;

s.t. k1: sum{i in RS} r[i] = 1;
s.t. k2: sum{j in CS} c[j] = 1;

s.t. k3{i in RS}: er[i] = sum{j in CS} RP[i,j]*c[j];
s.t. k4{j in CS}: ec[j] = sum{i in RS} CP[i,j]*r[i];

# as in the zero-sum LP from class
s.t. k5{i in RS}: vr <= er[i];
s.t. k6{j in CS}: vc <= ec[j];

s.t. k7{i in RS}: r[i] <= 1 - nr[i];
s.t. k8{j in CS}: c[j] <= 1 - nc[j];

s.t. k9{i in RS}: vr - er[i] <= H*nr[i];
s.t. k10{j in CS}: vc - ec[j] <= H*nc[j];

end;
