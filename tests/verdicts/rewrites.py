"""Other ways to write a model that mean the same, at least for payoffs as large as its own."""

import re

from tests.verdicts.models import Constraint

_MIRRORED = {"<=": ">=", ">=": "<=", "=": "="}
_SETS = {"nash": ("R", "C"), "sequence": ("SEQ1", "SEQ2")}


def _each_row(change):
    """`change` takes a row and a fresh name, and gives declarations and the rows in its place."""

    def rewrite(model):
        declared, rows = model.declarations, []
        for k, row in enumerate(model.constraints):
            is_range = row.left.startswith("0 <= ")
            more, new = ("", [row]) if is_range else change(row, f"{change.__name__}{k}")
            declared, rows = f"{declared} {more}", rows + new
        return model._replace(declarations=declared, constraints=tuple(rows))

    return rewrite


def _room(row):
    """What is at least 0 when the row holds."""
    larger, smaller = (row.left, row.right) if row.relation == ">=" else (row.right, row.left)
    return f"({larger}) - ({smaller})"


def _ranges(top):
    def ranged(row, name):
        limit = 0 if row.relation == "=" else top
        return "", [Constraint(row.domain, f"0 <= {_room(row)}", "<=", str(limit))]

    return _each_row(ranged)


def slack(row, name):
    if row.relation == "=":
        return "", [row]
    new = Constraint(row.domain, _room(row), "=", name + row.subscripts)
    return f"var {name}{row.domain} >= 0;", [new]


def substituted(row, name):
    member = name + row.subscripts
    definition = Constraint(row.domain, member, "=", row.left)
    return f"var {name}{row.domain};", [definition, row._replace(left=member)]


def mirrored(row, name):
    return "", [Constraint(row.domain, row.right, _MIRRORED[row.relation], row.left)]


def negated(row, name):
    return "", [
        Constraint(row.domain, f"-({row.left})", _MIRRORED[row.relation], f"-({row.right})")
    ]


def multiplied(row, name):
    return "", [row._replace(left=f"20 * ({row.left})", right=f"({row.right}) * 20")]


def divided(row, name):
    return "", [row._replace(left=f"({row.left}) / 8", right=f"({row.right}) / 8")]


def shifted(row, name):
    return "", [row._replace(left=f"({row.left}) + 64", right=f"({row.right}) + 64")]


def split(row, name):
    relations = ("<=", ">=") if row.relation == "=" else (row.relation,)
    return "", [row._replace(relation=relation) for relation in relations]


def repeated(row, name):
    return "", [row, row._replace(left=f"2 * ({row.left})", right=f"2 * ({row.right})")]


def weighted(row, name):
    new = row._replace(left=f"{name} * ({row.left})", right=f"{name} * ({row.right})")
    return f"param {name} := 2;", [new]


def _with_checks(model):
    first, second = _SETS.get(model.problem, ("S1", "S2"))
    checks = f"check card({first}) >= 1; check card({second}) > 1;"
    if model.problem == "sequence":
        checks += " check 0 in SEQ1; check card(SEQ2) > card(INFO2); check at1[0] = 0;"
    else:
        checks += f" check card({first} inter {second}) = 0;"
    return model._replace(declarations=f"{checks} {model.declarations}")


def _with_a_copy_of_the_payoffs(model):
    domain = "(i,j) in ENDS" if model.problem == "sequence" else "i in {}, j in {}"
    domain = domain.format(*_SETS.get(model.problem, ("S1", "S2")))
    rows = (
        Constraint(*(re.sub(r"\bA\[", "copy[", part) for part in row)) for row in model.constraints
    )
    declared = f"param copy{{{domain}}} := A[i,j]; {model.declarations}"
    return model._replace(declarations=declared, constraints=tuple(rows))


def _with_constant_bounds(model):
    bounded = re.sub(r"(var \w+(?:\{\w+\})?);", r"\1 >= -5000, <= 5000;", model.declarations)
    return model._replace(declarations=bounded)


def _with_opposite_objective(model):
    found = re.fullmatch(r"(max|min)imize (\w+): (.*);", model.objective)
    if not found:
        return model._replace(objective="minimize nothing: 0;")
    sense = "minimize" if found[1] == "max" else "maximize"
    return model._replace(objective=f"{sense} {found[2]}: 7 - 3 * ({found[3]});")


_BY_ROW = (
    slack,
    substituted,
    mirrored,
    negated,
    multiplied,
    divided,
    shifted,
    split,
    repeated,
    weighted,
)
REWRITES = {
    **{change.__name__: _each_row(change) for change in _BY_ROW},
    "range": _ranges(10_000),
    "huge range": _ranges("1e8"),
    "checks": _with_checks,
    "copied payoffs": _with_a_copy_of_the_payoffs,
    "bounds": _with_constant_bounds,
    "opposite objective": _with_opposite_objective,
    "reversed": lambda model: model._replace(constraints=model.constraints[::-1]),
}


def rewritten(model, names):
    for name in names:
        model = REWRITES[name](model)
    return model
