#poker game model
#b is the binary variable from the slides

set player1;
set player2;
param payoff1{player1,player2};
param payoff2{player1,player2};

var p{player1}>=0;
var q{player2}>=0;
var value1>=0;
var value2>=0;
var regretp{player1}>=0;
var regretq{player2}>=0;
var bp{player1} binary;
var bq{player2} binary;

maximize values: value1+value2;

#probabilities add to 1
s.t. addp: sum{i in player1} p[i]=1;
s.t. addq: sum{j in player2} q[j]=1;

#regret
s.t. rp{i in player1}: regretp[i]=value1-sum{j in player2} q[j]*payoff1[i,j];
s.t. rq{j in player2}: regretq[j]=value2-sum{i in player1} p[i]*payoff2[i,j];

#binary constraints
s.t. binp{i in player1}: p[i]<=bp[i];
s.t. binq{j in player2}: q[j]<=bq[j];
s.t. Mp{i in player1}: regretp[i]<=100*bp[i];
s.t. Mq{j in player2}: regretq[j]<=100*bq[j];

solve;
display p;
display q;

data;
set player1:= SS SL LS LL;
set player2:= CC CF FC FF;
param payoff1: CC CF FC FF :=
SS -1 -1 9 9
SL -6 13.5 -10.5 9
LS 3.5 -5.5 18 9
LL -1.5 9 -1.5 9;
param payoff2: CC CF FC FF :=
SS -1 -1 -10 -10
SL 3.5 -15 8.5 -10
LS -6 4 -20 -10
LL -1.5 -10 -1.5 -10;
end;
