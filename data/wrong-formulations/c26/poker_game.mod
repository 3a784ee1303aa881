# Poker homework
# I get an "out of domain" error but the data has all the entries?

set One;
set Two;

param gainOne{One, Two};
param gainTwo{One, Two};
param M := 75;

var pOne{One} >= 0;
var pTwo{Two} >= 0;
var uOne{One};
var uTwo{Two};
var maxOne;
var maxTwo;
var bOne{One} binary;
var bTwo{Two} binary;

maximize both: maxOne + maxTwo;

s.t. sumOne: sum{mine in One} pOne[mine] = 1;
s.t. utilOne{mine in One}:
        uOne[mine] = sum{theirs in Two}
                        pTwo[theirs] * gainOne[mine, theirs];
s.t. bestOne{mine in One}: maxOne >= uOne[mine];
s.t. offOne{mine in One}: pOne[mine] <= 1 - bOne[mine];
s.t. regOne{mine in One}: maxOne - uOne[mine] <= M * bOne[mine];

s.t. sumTwo: sum{mine in Two} pTwo[mine] = 1;
s.t. utilTwo{mine in Two}:
        uTwo[mine] = sum{theirs in One}
                        pOne[theirs] * gainTwo[mine, theirs];
s.t. bestTwo{mine in Two}: maxTwo >= uTwo[mine];
s.t. offTwo{mine in Two}: pTwo[mine] <= 1 - bTwo[mine];
s.t. regTwo{mine in Two}: maxTwo - uTwo[mine] <= M * bTwo[mine];

data;
set One := SS SL LS LL;
set Two := CC CF FC FF;
param gainOne :
               CC     CF     FC     FF :=
        SS     -1     -1      9      9
        SL     -6   13.5  -10.5      9
        LS    3.5   -5.5     18      9
        LL   -1.5      9   -1.5      9;
param gainTwo :
               CC     CF     FC     FF :=
        SS     -1     -1    -10    -10
        SL    3.5    -15    8.5    -10
        LS     -6      4    -20    -10
        LL   -1.5    -10   -1.5    -10;
end;
