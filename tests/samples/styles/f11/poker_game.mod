param nr; param nc;
# entry (i,j) lives at position (i-1)*nc + j, like a C array
param a{1..nr*nc};
param b{1..nr*nc};
var x{1..nr} >= 0; var y{1..nc} >= 0;
var kx{1..nr} binary; var ky{1..nc} binary;
var vx; var vy;
s.t. sx: sum{i in 1..nr} x[i] = 1;
s.t. sy: sum{j in 1..nc} y[j] = 1;
s.t. lx{i in 1..nr}: vx >= sum{j in 1..nc} a[(i-1)*nc+j]*y[j];
s.t. ly{j in 1..nc}: vy >= sum{i in 1..nr} b[(i-1)*nc+j]*x[i];
s.t. hx{i in 1..nr}: vx <= sum{j in 1..nc} a[(i-1)*nc+j]*y[j] + 256*(1-kx[i]);
s.t. hy{j in 1..nc}: vy <= sum{i in 1..nr} b[(i-1)*nc+j]*x[i] + 256*(1-ky[j]);
s.t. mx{i in 1..nr}: x[i] <= kx[i];
s.t. my{j in 1..nc}: y[j] <= ky[j];
solve;
printf "x = ["; printf{i in 1..nr} "%.6f%s", x[i], if i < nr then ", " else "]"; printf "\n";
printf "y = ["; printf{j in 1..nc} "%.6f%s", y[j], if j < nc then ", " else "]"; printf "\n";
printf "\n";

data;
param nr := 4; param nc := 4;
param a := 1 -1  2 -1  3 9  4 9  5 -6  6 13.5  7 -10.5  8 9  9 3.5  10 -5.5  11 18  12 9  13 -1.5  14 9  15 -1.5  16 9;
param b := 1 -1  2 -1  3 -10  4 -10  5 3.5  6 -15  7 8.5  8 -10  9 -6  10 4  11 -20  12 -10  13 -1.5  14 -10  15 -1.5  16 -10;
end;
