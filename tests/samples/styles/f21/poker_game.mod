set PS dimen 2;                        # (player, strategy)
set PL := setof{(k,s) in PS} k;
set Opp{k in PL} := setof{(o,w) in PS: o <> k} w;
param util{(k,s) in PS, t in Opp[k]};
var z{PS} >= 0;
var live{PS} binary;
var ev{PS};
var opt{PL};
s.t. dist{k in PL}: sum{(k,s) in PS} z[k,s] = 1;
s.t. expect{(k,s) in PS}: ev[k,s] = sum{(o,t) in PS: o <> k} util[k,s,t]*z[o,t];
s.t. top{(k,s) in PS}: opt[k] >= ev[k,s];
s.t. tie{(k,s) in PS}: opt[k] <= ev[k,s] + 400*(1-live[k,s]);
s.t. dead{(k,s) in PS}: z[k,s] <= live[k,s];
solve;
display{(k,s) in PS: z[k,s] > 1e-9} z[k,s];
display opt;

data;
set PS := (P1,*) SS SL LS LL (P2,*) CC CF FC FF;
param util :=
P1 SS CC -1   P2 CC SS -1
P1 SS CF -1   P2 CF SS -1
P1 SS FC 9   P2 FC SS -10
P1 SS FF 9   P2 FF SS -10
P1 SL CC -6   P2 CC SL 3.5
P1 SL CF 13.5   P2 CF SL -15
P1 SL FC -10.5   P2 FC SL 8.5
P1 SL FF 9   P2 FF SL -10
P1 LS CC 3.5   P2 CC LS -6
P1 LS CF -5.5   P2 CF LS 4
P1 LS FC 18   P2 FC LS -20
P1 LS FF 9   P2 FF LS -10
P1 LL CC -1.5   P2 CC LL -1.5
P1 LL CF 9   P2 CF LL -10
P1 LL FC -1.5   P2 FC LL -1.5
P1 LL FF 9   P2 FF LL -10;
end;
