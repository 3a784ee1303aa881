set T; set S;
param pi2{T,S}; param pi1{S,T};
param Omega := card(S) * card(T) * (1 + max{s in S, t in T} (abs(pi1[s,t]) + abs(pi2[t,s]))) * 2;
var y{T} >= 0; var x{S} >= 0;
var chi2{T} binary; var chi1{S} binary;
var mu2; var mu1;
s.t. Delta2: sum{t in T} y[t] = 1;
s.t. Delta1: sum{s in S} x[s] = 1;
s.t. supp2{t in T}: y[t] <= chi2[t];
s.t. supp1{s in S}: x[s] <= chi1[s];
s.t. sup2{t in T}: mu2 >= sum{s in S} pi2[t,s]*x[s];
s.t. sup1{s in S}: mu1 >= sum{t in T} pi1[s,t]*y[t];
s.t. att2{t in T}: mu2 <= sum{s in S} pi2[t,s]*x[s] + Omega*(1-chi2[t]);
s.t. att1{s in S}: mu1 <= sum{t in T} pi1[s,t]*y[t] + Omega*(1-chi1[s]);
solve;
printf "──── Nash equilibrium ────\n";
printf{t in T} "σ₂(%s) ≈ %.5f\n", t, y[t];
printf{s in S} "σ₁(%s) ≈ %.5f\n", s, x[s];
printf "μ₁ ≈ %.5f, μ₂ ≈ %.5f\n", mu1, mu2;

data;
set T := CC CF FC FF;
set S := SS SL LS LL;
param pi2 :
         SS     SL     LS     LL :=
  CC     -1    3.5     -6   -1.5
  CF     -1    -15      4    -10
  FC    -10    8.5    -20   -1.5
  FF    -10    -10    -10    -10;
param pi1 :
         CC     CF     FC     FF :=
  SS     -1     -1      9      9
  SL     -6   13.5  -10.5      9
  LS    3.5   -5.5     18      9
  LL   -1.5      9   -1.5      9;
end;
