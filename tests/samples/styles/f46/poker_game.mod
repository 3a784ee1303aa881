set Moves{1..2};
param first{Moves[1], Moves[2]};
param second{Moves[1], Moves[2]};
var s{k in 1..2, Moves[k]} >= 0;
var sup{k in 1..2, Moves[k]} binary;
var gain{k in 1..2, Moves[k]};
var most{1..2};
s.t. distribution{k in 1..2}: sum{a in Moves[k]} s[k,a] = 1;
s.t. gains{k in 1..2, a in Moves[k]}: gain[k,a] =
    if k = 1 then sum{b in Moves[2]} first[a,b]*s[2,b]
             else sum{b in Moves[1]} second[b,a]*s[1,b];
s.t. bound{k in 1..2, a in Moves[k]}: gain[k,a] <= most[k];
s.t. tight{k in 1..2, a in Moves[k]}: gain[k,a] >= most[k] - 333*(1-sup[k,a]);
s.t. support{k in 1..2, a in Moves[k]}: s[k,a] <= sup[k,a];
solve;
for{k in 1..2} {
  printf "Player %d\n", k;
  printf{a in Moves[k]} "%10s", a; printf "\n";
  printf{a in Moves[k]} "%10.4f", s[k,a]; printf "\n\n";
}

data;
set Moves[1] := Ks_Qs Ks_Ql Kl_Qs Kl_Ql;
set Moves[2] := sC_lC sC_lF sF_lC sF_lF;
param first :  sC_lC  sC_lF  sF_lC  sF_lF :=
  Ks_Qs     -1     -1      9      9
  Ks_Ql     -6   13.5  -10.5      9
  Kl_Qs    3.5   -5.5     18      9
  Kl_Ql   -1.5      9   -1.5      9;
param second :  sC_lC  sC_lF  sF_lC  sF_lF :=
  Ks_Qs     -1     -1    -10    -10
  Ks_Ql    3.5    -15    8.5    -10
  Kl_Qs     -6      4    -20    -10
  Kl_Ql   -1.5    -10   -1.5    -10;
end;
