"""Drawn data keeps what the assignment's data has, by checks that share no code with the draws."""

from itertools import islice, permutations
from random import Random

import pytest

from modgen.problems.own.choosing import Chooser
from modgen.problems.own.draws import with_an_idle_label
from modgen.problems.own.patterns.finding import in_words
from tests.problems.own.support import best_packings, study

FLOW = """param n; param s; param t; set E dimen 2; param cap{E};
var x{(i,j) in E} >= 0, <= cap[i,j];
maximize out: sum{(s,j) in E} x[s,j];
kept{v in 1..n: v <> s and v <> t}: sum{(i,v) in E} x[i,v] = sum{(v,j) in E} x[v,j];
data; param n := 5; param s := 1; param t := 5;
param: E: cap := 1 2 9  1 3 8  2 3 3  3 2 2  2 4 5  3 5 7  4 5 6;"""
TOUR = """set C; param d{C,C}; var x{C} binary;
minimize z: sum{i in C} (d['home',i] + sum{j in C} d[i,j]) * x[i]; one: sum{i in C} x[i] = 1;
data; set C := home a b c; param d: home a b c := home 0 3 4 5 a 3 0 2 4 b 4 2 0 3 c 5 4 3 0;"""
VOTE = """set V; set C; param place{V,C}; param p{V}; var x{C} binary;
minimize z: sum{v in V, c in C} p[v] * place[v,c] * x[c]; one: sum{c in C} x[c] = 1;
data; set V := u v; set C := a b c; param place: a b c := u 1 3 2 v 2 1 3;
param p := u 0.3 v 0.7;"""
SHIP = """set S; set D; param has{S}; param needs{D}; param c{S,D}; var x{S,D} >= 0;
minimize z: sum{i in S, j in D} c[i,j] * x[i,j];
s{i in S}: sum{j in D} x[i,j] = has[i]; d{j in D}: sum{i in S} x[i,j] = needs[j];
data; set S := a b; set D := p q r; param has := a 35 b 60; param needs := p 20 q 45 r 30;
param c: p q r := a 5 7 8 b 4 9 3;"""
SETUP = """param T; param need{1..T}; param fee; param M; var x{1..T} >= 0; var on{1..T} binary;
minimize z: sum{t in 1..T} (fee * on[t] + (T - t) * x[t]);
met{t in 1..T}: sum{k in 1..t} (x[k] - need[k]) >= 0; link{t in 1..T}: x[t] <= M * on[t];
data; param T := 3; param need := 1 40 2 70 3 20; param fee := 50; param M := 130;"""


def values(data, name):
    return list(data.params[name].values())


def is_a_network(data):
    source, sink = (str(int(data.params[name][()])) for name in "st")
    arcs = data.sets["E"][()]
    return source != sink and all(i != j and j != source and i != sink for i, j in arcs)


def is_a_metric(data):
    d, places = data.params["d"], [label for (label,) in data.sets["C"][()]]
    triples = permutations(places, 3)
    return (
        "home" in places
        and all(d[i, j] == d[j, i] and (d[i, j] > 0) == (i != j) for i, j in d)
        and all(d[i, k] <= d[i, j] + d[j, k] for i, j, k in triples)
    )


def is_a_vote(data):
    count, place = len(data.sets["C"][()]), data.params["place"]
    rankings = ([n for (v, _), n in place.items() if (v,) == voter] for voter in data.sets["V"][()])
    is_ranked = all(sorted(ranking) == list(range(1, count + 1)) for ranking in rankings)
    return is_ranked and sum(values(data, "p")) == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "holds", "promise"),
    [
        (FLOW, is_a_network, "`E` has no pair (i,i)"),
        (TOUR, is_a_metric, "`d` is symmetric"),
        (VOTE, is_a_vote, "the values of `p` add up to 1"),
        (
            SHIP,
            lambda d: sum(values(d, "has")) == sum(values(d, "needs")),
            "`has`, `needs` and `c` are never negative",
        ),
        (
            SETUP,
            lambda d: values(d, "M")[0] >= sum(values(d, "need")),
            "`M` is large enough to serve as a big M",
        ),
    ],
    ids=["flow", "tour", "vote", "ship", "setup"],
)
def test_draws_vary_and_keep_the_patterns(text, holds, promise):
    own = study(text, "x")
    drawn = [instance.data for instance in islice(Chooser(own, "1").solvable(), 20)]
    assert len(drawn) == 20 and all(map(holds, drawn))
    assert len({sum(map(len, data.params.values())) for data in drawn}) > 1
    assert promise in in_words(pattern for pattern in own.patterns if pattern.is_promised)


def test_each_draw_has_the_optimum_that_brute_force_finds():
    for instance in islice(Chooser(study(), "2").solvable(), 30):
        bags, worth = best_packings(instance.data)
        answer = instance.answer_at(instance.best.values)
        assert instance.best.objective == worth
        assert {name[5:-1] for name in answer if answer[name]} in bags


def test_no_draw_outgrows_a_constant_of_the_reference():
    own = study(SETUP.replace("M * on", "150 * on"), "x")
    for instance in islice(Chooser(own, "3").solvable(), 20):
        roomy = study(SETUP.replace("M * on", "1e6 * on"), "x").instance(instance.data)
        assert instance.best.objective == roomy.best.objective


def test_symmetry_that_the_checks_leave_out_is_not_promised():
    checked = TOUR.replace("var x", "check{i in C}: d[i,i] = 0; var x")
    [symmetry] = [p for p in study(checked, "x").patterns if "symmetric" in p.words]
    assert not symmetry.is_promised


def test_two_numbers_with_conditions_are_equal_by_chance():
    text = "param a{0}; param b{0}; var x >= a; minimize z: x; c: x >= b; data;"
    text += "param a := 3; param b := 3;"
    for condition, is_kept in (("", True), (" >= 0", False)):
        patterns = study(text.format(condition), "x").patterns
        assert any(pattern.words == "`b` is `a`" for pattern in patterns) == is_kept


def test_an_idle_label_has_no_numbers_and_no_pairs():
    origins = study().origins
    data = with_an_idle_label(origins, origins.given, "I", Random(0))
    [(idle,)] = [key for key, worth in data.params["worth"].items() if not worth]
    assert data.params["weight"][idle,] == 0 and data.params["room"][()] == 11
    assert data.sets["CLASH"][()] == [p for p in origins.given.sets["CLASH"][()] if idle not in p]


def test_a_count_stays_within_the_size_that_it_is_within():
    text = "param n; param k; param c{1..n}; var x{1..n} binary; s: sum{i in 1..n} x[i] <= k;"
    text += "maximize z: sum{i in 1..n} c[i] * x[i]; data; param n := 5; param k := 4;"
    drawn = islice(
        Chooser(study(f"{text} param c := 1 8 2 6 3 9 4 7 5 9;", "x"), "").solvable(), 30
    )
    assert all(values(one.data, "k") <= values(one.data, "n") for one in drawn)
