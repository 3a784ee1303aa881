set DOCTORS;
set HOSPITALS;
param quota{HOSPITALS} integer, >= 1;
param drank{DOCTORS, HOSPITALS} integer, >= 1, <= card(HOSPITALS);
param hrank{HOSPITALS, DOCTORS} integer, >= 1, <= card(DOCTORS);
param benefit{DOCTORS, HOSPITALS} >= 0;
check{d in DOCTORS, h in HOSPITALS, g in HOSPITALS: h != g}: drank[d,h] != drank[d,g];
check{h in HOSPITALS, d in DOCTORS, e in DOCTORS: d != e}: hrank[h,d] != hrank[h,e];

set SEATS := setof{h in HOSPITALS, k in 1..quota[h]} (h,k);
var match{DOCTORS, HOSPITALS};
var sit{DOCTORS, SEATS} binary;
maximize w: sum{d in DOCTORS, (h,k) in SEATS} benefit[d,h]*sit[d,h,k];
s.t. r{d in DOCTORS}: sum{(h,k) in SEATS} sit[d,h,k] <= 1;
s.t. c{(h,k) in SEATS}: sum{d in DOCTORS} sit[d,h,k] <= 1;
# within a hospital everybody likes the lower seat number better
s.t. noblock{d in DOCTORS, (h,k) in SEATS}: sit[d,h,k]
  + sum{(g,l) in SEATS: drank[d,g] < drank[d,h] or (g = h and l < k)} sit[d,g,l]
  + sum{e in DOCTORS: hrank[h,e] < hrank[h,d]} sit[e,h,k] >= 1;
s.t. report{d in DOCTORS, h in HOSPITALS}: match[d,h] = sum{k in 1..quota[h]} sit[d,h,k];

data;

set DOCTORS := ana ben cho dev eli fay;
param: HOSPITALS: quota :=
   city     2
  mercy     3
  north     2;
param drank: city mercy north :=
  ana        2    3    1
  ben        2    3    1
  cho        2    3    1
  dev        3    1    2
  eli        2    1    3
  fay        3    2    1;
param hrank: ana ben cho dev eli fay :=
  city       3    1    5    6    2    4
  mercy      5    1    3    2    4    6
  north      5    4    6    3    2    1;
param benefit: city mercy north :=
  ana        9    1    2
  ben        7    1    8
  cho        6    4    6
  dev        2    4    4
  eli        4    3    9
  fay        8    2    2;

end;
