"""Read a concrete model of Pyomo."""

import importlib
import sys
from typing import Any

from .places import NOWHERE, Place, UnreadableError, here
from .reading import Linear, Reading, after_each_call

MODULE, MODEL = "pyomo.environ", "Model"
_LINEAR_KINDS = {"Block", "Constraint", "Expression", "Objective", "Param", "Suffix", "Var"}
_LINEAR_KINDS |= {"BuildAction", "BuildCheck", "RangeSet", "Set", "SetOf"}


def _note_component(result: Any, block: Any, name: str, component: Any) -> None:
    component._place = here()


def _note_row(row: Any, rows: Any, *rest: Any) -> None:
    vars(rows).setdefault("_places", {})[id(row)] = here()


def watch(pyomo: Any) -> None:
    block = next(kind for kind in pyomo.ConcreteModel.__mro__ if "add_component" in vars(kind))
    after_each_call(block, "add_component", _note_component)
    after_each_call(pyomo.ConstraintList, "add", _note_row)


def _place(member: Any) -> Place:
    attributes = getattr(member.parent_component(), "__dict__", {})
    place: Place = attributes.get("_places", {}).get(id(member), attributes.get("_place", NOWHERE))
    return place


class Adapter(Reading):
    def __init__(self, model: Any) -> None:
        super().__init__()
        pyomo = sys.modules[MODULE]
        if not model.is_constructed():
            raise UnreadableError("is an abstract one, without data")
        if kinds := {kind.__name__ for kind in model.collect_ctypes(active=True)} - _LINEAR_KINDS:
            raise UnreadableError(f"has a {min(kinds)}")
        for row in model.component_data_objects(pyomo.Constraint, active=True):
            self.add_row(self.linear(row.body), row.lb, row.ub, _place(row))
        objectives = list(model.component_data_objects(pyomo.Objective, active=True))
        if len(objectives) > 1:
            raise UnreadableError("has several objectives")
        for objective in objectives:
            self.objective, self.maximize = self.linear(objective.expr), objective.sense == -1
            self.objective_places = [_place(objective)]

    def describe(self, variable: Any) -> tuple[Any, Any, bool, Place]:
        return variable.lb, variable.ub, variable.is_integer(), _place(variable)

    def linear(self, expression: Any) -> Linear:
        """A fixed variable becomes part of the constant."""
        standard = importlib.import_module("pyomo.repn").generate_standard_repn(expression)
        if not standard.is_linear():
            raise UnreadableError("has a term that is not linear")
        pairs = zip(standard.linear_vars, standard.linear_coefs, strict=True)
        return self.terms(pairs), float(standard.constant)
