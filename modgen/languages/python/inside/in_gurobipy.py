"""Read a model of gurobipy."""

import sys
from typing import Any

from .places import NOWHERE, Place, UnreadableError, here
from .reading import Linear, Reading, after_each_call

MODULE, MODEL = "gurobipy", "Model"
_ADDING = ("Var", "Vars", "MVar", "Constr", "Constrs", "LConstr", "MConstr", "Range")
_COUNTS = ("NumVars", "NumConstrs", "NumGenConstrs", "NumSOS")


def _places(model: Any) -> dict[str, list[Place]]:
    if not hasattr(model, "_places"):
        model._places = {kind: [] for kind in (*_COUNTS, "objectives")}
    places: dict[str, list[Place]] = model._places
    return places


def _note_additions(result: Any, model: Any, *rest: Any) -> None:
    model.update()
    for kind in _COUNTS:
        places = _places(model)[kind]
        places += [here()] * (model.getAttr(kind) - len(places))


def _note_objective(result: Any, model: Any, *rest: Any) -> None:
    _places(model)["objectives"].append(here())


def watch(gurobipy: Any) -> None:
    for kind in (*_ADDING, "GenConstrIndicator", "SOS"):
        after_each_call(gurobipy.Model, f"add{kind}", _note_additions)
    after_each_call(gurobipy.Model, "setObjective", _note_objective)


class Adapter(Reading):
    def __init__(self, model: Any) -> None:
        super().__init__()
        model.update()
        if model.IsQP or model.IsQCP:
            raise UnreadableError("has a product of variables")
        if model.NumPWLObjVars or model.NumObj > 1:
            raise UnreadableError("has an objective that is not one linear expression")
        self._places = _places(model)
        for variable in model.getVars():
            lower, upper, kind = variable.LB, variable.UB, variable.VType
            if kind not in "CIB":
                raise UnreadableError("has a semi-continuous variable")
            ends = (max(lower, 0), min(upper, 1)) if kind == "B" else (lower, upper)
            self.add_column(*ends, kind != "C", self._place("NumVars", variable.index))
        for number, row in enumerate(model.getConstrs()):
            self._add(model.getRow(row), row.Sense, row.RHS, self._place("NumConstrs", number))
        for number, general in enumerate(model.getGenConstrs()):
            if general.GenConstrType != sys.modules[MODULE].GRB.GENCONSTR_INDICATOR:
                raise UnreadableError("has a general constraint other than an indicator")
            switch, value, *row = model.getGenConstrIndicator(general)
            self.switches.append((len(self.rows), switch.index, bool(value)))
            self._add(row[0], row[1], row[2], self._place("NumGenConstrs", number))
        for number, (kind, members, _) in enumerate(map(model.getSOS, model.getSOSs())):
            if kind != 1:
                raise UnreadableError("has a special ordered set of type 2")
            self.add_at_most_one(map(self.linear, members), self._place("NumSOS", number))
        self.objective, self.maximize = self.linear(model.getObjective()), model.ModelSense == -1
        self.objective_places = self._places["objectives"]

    def _place(self, kind: str, number: int) -> Place:
        return self._places[kind][number] if number < len(self._places[kind]) else NOWHERE

    def _add(self, expression: Any, sense: str, limit: float, place: Place) -> None:
        lower, upper = (limit if sense != side else None for side in "<>")
        self.add_row(self.linear(expression), lower, upper, place)

    def linear(self, expression: Any) -> Linear:
        whole = sys.modules[MODULE].LinExpr(expression)
        terms = [(whole.getVar(k).index, whole.getCoeff(k)) for k in range(whole.size())]
        return terms, whole.getConstant()
