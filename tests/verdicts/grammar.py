"""Small models that between them use all of MathProg's grammar, and ways to damage any model."""

import random
import re

_TOKEN = re.compile(r"""#.*|"[^"\n]*"|'[^'\n]*'|s\.t\.|\w+(?:\.\d+)?|:=|<=|>=|\.\.|\S""")
_STRAYS = [*";:,{}()[]'\"#.=<>-", "solve;", "end;", "data;", "for", "/*", "*/", "s.t.", "solve"]
_STRAYS += ["end", "data", "in", "var z;", "printf", "check", "for {1..2}", "param q;", "1e", "\n"]

EXPRESSIONS = """/* A comment
over lines; with 'quotes' */ set I 'an alias' := 1..6 by 2;  # and one; to the end
set J := {'a', "b", 'it''s', "# /* ;"};
set K dimen 2, within I cross J, default {(1, 'a'), (3, 'b')};
set L{i in I} := setof{(i, j) in K} j union (J diff {'a'}) symdiff (J inter {"b"});
set E := if card(I) > 2 then {} else I;
param a{i in I} := (i less 2) + i div 2 - i mod 2 + 2**i - 2^-i + .5e1 + 1.E+1 + 3. / 2;
param b := abs(-1) + ceil(1.5) + floor(1.5) + exp(0) + log(1) + log10(10) + sqrt(4) + sin(0)
    + cos(0) + atan(1) + atan(1, 2) + round(1.26, 1) + trunc(1.9) + min(1, 2) + max(1, 2, 3);
param c := sum{i in I} i + prod{i in I} i + min{i in I} i + max{i in I: i <> 3 && i != 1} i;
param s symbolic := substr('abcdef', 2, 3) & "x" & 1;
param t := length(s) + str2time('2001', '%Y') - str2time('2001', '%Y');
param f binary := if (forall{i in I} i >= 1) and not (exists{i in I} i == 2) or 1 < 0 then 1;
param g integer, >= 0, <= 9, in 0..9, default if 2 not in I || I within I then 2 else 3;
var x 'alias' {i in I, j in J: (i, j) !in K}, >= -1, <= a[i];
var y{K} integer >= 0;
var z binary;
var w = 2;
maximize total 'alias': sum{(i, j) in K} y[i,j] + (if f then z else 2 * z) - w / 2 + t;
subject to one{i in I}: sum{j in J: (i, j) not in K} x[i,j], <= b;
subj to two: -c <= z + w <= c;
s.t. three{(i, j) in K}: g >= y[i,j] >= -card(L[i]) - card(E);
four: z == w - 2;
end;
"""
STATEMENTS = """set S;
param n, > 0;
param p{S} default 1;
check n >= 1;
check: card(S) > 0;
check{s in S}: p[s] >= 0;
display: n, S, p;
display{s in S} p[s], s in S;
printf: "%d\\n", n;
var x{S} >= 0;
minimize cost: sum{s in S} p[s] * x[s];
for {s in S} printf "%s;\\n", s;
for {s in S}: {
    for {k in 1..2: k > 1} for {t in S diff {s}}: { check t != s; }
    printf{k in {1, 2}} "} %d", if k > 1 then k else 0 >> "scratch.txt";
}
for {s in S} {}
model: sum{s in S} x[s] >= n;
drop 'named like a command of AMPL' {s in S}: x[s] <= 5;
solve;
param share{s in S} := x[s].val / n;
set NOTES;
param note{NOTES} symbolic;
display x, cost, model.dual, x['a'].lb, x['a'].ub, x['a'].status;
table out 'alias' {s in S} OUT "CSV" "scratch.csv": s ~ name, share[s];
for {s in S}: printf "%g\\n", share[s] > "scratch.txt";
check sum{s in S} x[s] >= 0;
data;
set S := a b, 'c d';
param n := 2;
param p := a 1, b 2;
param : NOTES : note := first 'one' second two;
end;
"""
DATA_BLOCKS = """set R; set C; set P dimen 2; set Q{R} dimen 3; set M within R cross C;
param A{R, C}; param B{R, C} default 0; param T{R, C, 1..2} default 1; param u{R}; param v{R};
var x{R, C} >= 0;
maximize z: sum{r in R, c in C} (A[r,c] + B[r,c] + T[r,c,1] * T[r,c,2] + u[r] - v[r]) * x[r,c];
s.t. pairs: sum{(r, c) in P union M} x[r,c] <= card(Q['r1']);
s.t. all: sum{r in R, c in C} x[r,c] <= 9;
data;
set R r1 r2;  # without :=
set C := c-1 +2;
set P := (r1, c-1) (r2, *) +2;
set Q[r1] := (1, *, *) 1 2, 3 4 (*, 5, *) : 1 2 := 6 + - 7 - +;
set Q[r2] := ;
set M (tr) : r1 r2 := c-1 + - +2 + +;
param A : c-1 +2 := r1 1 -2.5 r2 3e0 .4;
param B (tr) : r1 r2 := c-1 . 1 +2 2 .;
param T := [*, *, 1] : c-1 := r1 2 r2 3 [r1, *, 2] +2 4;
param default 0 : u v := r1 1 . r2 . 2;
end;
"""
BARE = "var x <= 1;\nmaximize z: x;\nsolve;\nend\nand words after the end;"
MODELS = {"expressions": EXPRESSIONS, "statements": STATEMENTS, "data": DATA_BLOCKS, "bare": BARE}


def damaged(text, seed):
    """With one token or line deleted, repeated, moved or replaced, or a stray token put in."""
    draw = random.Random(seed)
    tokens = [found for found in _TOKEN.finditer(text) if not found[0].startswith("#")]
    # Most of a large file is data, and most of the grammar is elsewhere.
    structural = [found for found in tokens if not found[0][0].isdigit()]
    one, other = draw.choice(structural), draw.choice(tokens)
    way = draw.randrange(7)
    if way < 5:
        stray = draw.choice(_STRAYS)
        new = ("", f"{one[0]} {one[0]}", other[0], stray, f"{stray} {one[0]}")[way]
        return text[: one.start()] + new + text[one.end() :]
    lines = text.split("\n")
    line = lines.pop(draw.randrange(len(lines)))
    if way == 6:
        lines.insert(draw.randrange(len(lines) + 1), line)
    return "\n".join(lines)
