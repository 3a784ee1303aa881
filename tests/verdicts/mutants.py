"""A right model with one thing changed. Some such changes leave it right."""

import re

from tests.verdicts.models import constraint, right_models
from tests.verdicts.oracle import counterexample, fails_on

_MEMBER = r"(?<![\w{])\w+\[[\w,]+\]"
# Each pattern, with what may be typed in its place.
_SLIPS = {
    rf"{_MEMBER}|\b(?:u|v|w|up|down|margin|M|K|top|hi\d|lo\d)\b(?!\[)": [
        *(rf"({weight} * \g<0>)" for weight in (2, 1.25, 0.8, 5, -1)),
        *(rf"(\g<0> {shift})" for shift in ("+ 1", "- 1")),
    ],
    r"[AB]\[\w+,\w+\]": [r"abs(\g<0>)", r"max(0, \g<0>)", r"round(\g<0>)", r"(\g<0> ^ 3)"],
    r"\bA\[": ["B["],
    r"\bB\[": ["A["],
    r"(?<=[\[,])k\b": ["i", "j"],
    r"(?<=[\[,])[ij]\b": ["k", "target"],
    r"\[(\w+),(\w+)\]": [r"[\2,\1]"],
    r"\b(hi|lo|at|parent)1": [r"\g<1>2"],
    r"\b(hi|lo|at|parent)2": [r"\g<1>1"],
    r" \+ ": [" - "],
    r" - ": [" + "],
    r"\bmax(?=[{(]|imize)": ["min"],
    r"\bmin(?=[{(]|imize)": ["max"],
    r"(?<![\w.])[012](?![\w.])": ["0", "1", "2", "0.5", "0.99"],
    r" <> ": [" < ", " > ", " = "],
    r"(?<=\]) = (?=\w\})": [" <= ", " >= ", " <> "],
    r" >= 0;": [";", " <= 0;", " >= 0, <= 1;", " >= 0, <= 0.9;", " >= 0.05;", " >= 0, integer;"],
    r" binary;": [" >= 0, <= 1;", " binary, >= 1;"],
    r"(var \w+(?:\{\w+\})?);": [r"\1 >= 0;", r"\1 <= 0;", r"\1 >= -1, <= 1;", r"\1 integer;"],
    r" / scale": [""],
    r"(?<=[(\[]) ?1 - ": [""],
}


def _prunings(variable, rows, columns, payoff):
    """Each forbids strategies that some other is as good as, in one sense or another."""
    rivals = f"exists{{k in {rows}: k <> i}}"
    tests = (
        f"{rivals} forall{{j in {columns}}} {payoff.format('k')} >= {payoff.format('i')}",
        f"{rivals} forall{{j in {columns}}} {payoff.format('k')} > {payoff.format('i')}",
        f"{rivals} forall{{j in {columns}}} {payoff.format('k')} = {payoff.format('i')}",
        f"{rivals} sum{{j in {columns}}} ({payoff.format('k')} - {payoff.format('i')}) > 0",
        f"forall{{j in {columns}}} {payoff.format('i')} < 0",
    )
    return [f"{{i in {rows}: {test}}}  {variable}  =  0" for test in tests]


_EXTRA_ROWS = {
    "nash": [
        *_prunings("x[i]", "R", "C", "A[{},j]"),
        *_prunings("y[i]", "C", "R", "B[j,{}]"),
        "sum{i in R} s[i]  =  sum{j in C} t[j]",
        "sum{i in R} s[i]  >=  2",
        "sum{i in R} s[i]  <=  card(R) - 1",
    ],
    "minimax": _prunings("x[i]", "S1", "S2", "A[{},j]"),
    "dominance": [
        *_prunings("x[i]", "S1 diff {target}", "S2", "A[{},j]"),
        "{i in S1 diff {target}: forall{j in S2} A[i,j] <= A[target,j]}  x[i]  =  0",
        "{i in S1 diff {target}: forall{j in S2} A[i,j] = A[target,j]}  x[i]  =  0",
    ],
    "correlated": [
        *_prunings("sum{j in S2} p[i,j]", "S1", "S2", "A[{},j]"),
        *_prunings("sum{j in S1} p[j,i]", "S2", "S1", "B[j,{}]"),
        "sum{i in S1, j in S2} (A[i,j] - B[i,j]) * p[i,j]  >=  0",
    ],
    "sequence": [
        "{s in SEQ1: s > 0 and forall{(s,t) in ENDS} A[s,t] < 0}  x[s]  =  0",
        "{s in SEQ1: s > 0 and not exists{(s,t) in ENDS} 1}  x[s]  =  0",
    ],
}
_FILTERS = ("{0} <> 1", "card({1}) > 1", "card({1}) < 4", "card({1}) <> 2")


def _mistyped(text):
    for pattern, replacements in _SLIPS.items():
        for found in re.finditer(pattern, text):
            for new in replacements:
                yield text[: found.start()] + found.expand(new) + text[found.end() :]


def _changed(row):
    for part in ("domain", "left", "right"):
        yield from (row._replace(**{part: new}) for new in _mistyped(getattr(row, part)))
    yield from (row._replace(relation=new) for new in ("<=", ">=", "="))
    if first := re.fullmatch(r"\{(\w+) in (\w+)[^:]*\}", row.domain):
        for condition in _FILTERS:
            yield row._replace(domain=f"{row.domain[:-1]}: {condition.format(*first.groups())}}}")


def _mutants_of(model):
    rows = model.constraints
    for part in ("declarations", "objective"):
        yield from (model._replace(**{part: new}) for new in _mistyped(getattr(model, part)))
    yield model._replace(objective="")
    for k, row in enumerate(rows):
        for new in ((), *((one,) for one in _changed(row))):
            yield model._replace(constraints=(*rows[:k], *new, *rows[k + 1 :]))
    for line in _EXTRA_ROWS[model.problem]:
        yield model._replace(constraints=(*rows, constraint(line)))


def mutants(problem):
    right = right_models(problem)
    every = dict.fromkeys(mutant for model in right for mutant in _mutants_of(model))
    return [mutant for mutant in every if mutant not in right]


def outcome(mutant, games):
    """What the grader makes of a mutant, beside what that many independent games show."""
    verdict = mutant.formulation(same_labels=True)
    first = verdict.findings[0]
    if first.code in ("syntax-error", "data-error"):
        return "does not run"
    # Some mistakes show on too few random games. The oracle then has to confirm the grader's game.
    if counterexample(mutant, games) or (first.witness and fails_on(mutant, first.witness)):
        return {"fail": "caught", "pass": "missed", "review": "wrong, reviewed"}[verdict.status]
    return {"pass": "right", "fail": "failed, but not shown wrong", "review": "right, reviewed"}[
        verdict.status
    ]
