set DOCTORS;
set HOSPITALS;
param quota{HOSPITALS} integer, >= 1;
param drank{DOCTORS, HOSPITALS} integer, >= 1, <= card(HOSPITALS);
param hrank{HOSPITALS, DOCTORS} integer, >= 1, <= card(DOCTORS);
param benefit{DOCTORS, HOSPITALS} >= 0;
check{d in DOCTORS, h in HOSPITALS, g in HOSPITALS: h != g}: drank[d,h] != drank[d,g];
check{h in HOSPITALS, d in DOCTORS, e in DOCTORS: d != e}: hrank[h,d] != hrank[h,e];

var match{DOCTORS, HOSPITALS} binary;
maximize value: sum{d in DOCTORS, h in HOSPITALS} benefit[d,h]*match[d,h];
subject to single{d in DOCTORS}: sum{h in HOSPITALS} match[d,h] <= 1;
subject to quotas{h in HOSPITALS}: sum{d in DOCTORS} match[d,h] <= quota[h];
# if h hires e, anyone it likes more must be at h or somewhere better
subject to fair{h in HOSPITALS, d in DOCTORS, e in DOCTORS: hrank[h,d] < hrank[h,e]}:
   match[e,h] <= sum{g in HOSPITALS: drank[d,g] <= drank[d,h]} match[d,g];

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
