set K;	# what P1 does with K / Q
set Z;	# what P2 does vs 10 / 20
param W1{K,Z};
param W2{K,Z};
var x{K}	>= 0;
var y{Z}	>= 0;
var i1{K}	binary;
var i2{Z}	binary;
var gap1{K}	>= 0;
var gap2{Z}	>= 0;
var E1;
var E2;
maximize both:	E1 + E2;
s.t. R1:	sum{k in K} x[k] = 1;
s.t. R2:	sum{z in Z} y[z] = 1;
s.t. R3{k in K}:	sum{z in Z} W1[k,z]*y[z] + gap1[k] = E1;
s.t. R4{z in Z}:	sum{k in K} W2[k,z]*x[k] + gap2[z] = E2;
s.t. R5{k in K}:	gap1[k] + 400*i1[k] <= 400;
s.t. R6{z in Z}:	gap2[z] + 400*i2[z] <= 400;
s.t. R7{k in K}:	x[k] - i1[k] <= 0;
s.t. R8{z in Z}:	y[z] - i2[z] <= 0;

data;
set K := K10Q10 K10Q20 K20Q10 K20Q20;
set Z := CC CF FC FF;
param W1:
	CC	CF	FC	FF :=
K10Q10	9.00	9.00	19.00	19.00
K10Q20	4.00	28.50	-5.50	19.00
K20Q10	18.50	-0.50	38.00	19.00
K20Q20	13.50	19.00	13.50	19.00;
param W2:
	CC	CF	FC	FF :=
K10Q10	9.00	9.00	-10.00	-10.00
K10Q20	18.50	-15.00	23.50	-10.00
K20Q10	4.00	14.00	-20.00	-10.00
K20Q20	13.50	-10.00	13.50	-10.00;
end;
