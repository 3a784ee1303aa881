"""Read a model of PuLP 3."""

import sys
from collections import Counter
from typing import Any

from .places import NOWHERE, Place, UnreadableError, here
from .reading import Linear, Reading, after_each_call

MODULE, MODEL = "pulp", "LpProblem"
_ADDED_BY_A_SOLVER = "__dummy"


def _note_objective(result: Any, model: Any, *rest: Any) -> None:
    places = vars(model).setdefault("_objectives", {})
    if model.objective is not None and id(model.objective) not in places:
        places[id(model.objective)] = here(), model.objective


def _note_place(owner: Any) -> None:
    owner._place = here()


def watch(pulp: Any) -> None:
    after_each_call(pulp.LpVariable, "__init__", lambda _, variable, *rest: _note_place(variable))
    after_each_call(pulp.LpProblem, "addConstraint", lambda _, model, row, *rest: _note_place(row))
    for method in ("__iadd__", "setObjective"):
        after_each_call(pulp.LpProblem, method, _note_objective)


class Adapter(Reading):
    def __init__(self, model: Any) -> None:
        super().__init__()
        if model.sos1 or model.sos2:
            raise UnreadableError("has special ordered sets, which PuLP hands to few solvers")
        for row in model.constraints.values():
            lower, upper = (0 if row.sense != side else None for side in (-1, 1))
            self.add_row(self.linear(row), lower, upper, vars(row).get("_place", NOWHERE))
        if model.objective is not None:
            self.objective = self.linear(model.objective)
        names = Counter(variable.name for _, variable in self._indices.values())
        if repeated := [name for name, count in names.items() if count > 1]:
            self.flaw = (
                f"two variables have the name `{repeated[0][:100]}`, so PuLP cannot solve it"
            )
        self.maximize = model.sense == -1
        self.objective_places = [place for place, _ in vars(model).get("_objectives", {}).values()]

    def describe(self, variable: Any) -> tuple[Any, Any, bool, Place]:
        place = vars(variable).get("_place", NOWHERE)
        return variable.lowBound, variable.upBound, variable.cat == "Integer", place

    def linear(self, expression: Any) -> Linear:
        if isinstance(expression, sys.modules[MODULE].LpVariable):
            return self.terms([(expression, 1)]), 0.0
        pairs = (pair for pair in expression.items() if pair[0].name != _ADDED_BY_A_SOLVER)
        return self.terms(pairs), float(expression.constant)
