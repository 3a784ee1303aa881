"""Read what `build` returns, with the adapter for its library."""

import numbers
import sys
from typing import Any

from . import in_gurobipy, in_pulp, in_pyomo
from .places import ContractError, UnreadableError
from .reading import Linear, Reading
from .values import members

_LIBRARIES = (in_pulp, in_gurobipy, in_pyomo)
_SENT = ("columns", "rows", "switches", "objective", "maximize", "objective_places", "flaw")
_watched = set[str]()


def watch_libraries() -> None:
    """Make each imported library note the line that makes each variable and each constraint."""
    for library in _LIBRARIES:
        if library.MODULE in sys.modules and library.MODULE not in _watched:
            _watched.add(library.MODULE)
            library.watch(sys.modules[library.MODULE])


def _member(reading: Reading, member: Any) -> Linear:
    if isinstance(member, numbers.Real):
        return [], float(member)
    try:
        return reading.linear(member)
    except (AttributeError, TypeError):
        raise UnreadableError(f"comes with a {type(member).__name__} for a variable") from None


def read_result(result: Any) -> dict[str, Any]:
    if not isinstance(result, tuple | list) or not result:
        raise ContractError("does not return the model together with its variables")
    model, *answer = result
    for library in _LIBRARIES:
        if isinstance(model, getattr(sys.modules.get(library.MODULE), library.MODEL, ())):
            reading = library.Adapter(model)
            returned = [list(members(container)) for container in answer]
            kinds = {isinstance(member, float) for pairs in returned for _, member in pairs}
            if kinds == {True} and reading.columns:
                raise UnreadableError("comes with numbers, where its variables are wanted")
            listed = [
                [(key, _member(reading, member)) for key, member in pairs] for pairs in returned
            ]
            sent = {name: getattr(reading, name) for name in _SENT}
            return sent | {"answer": listed, "library": library.MODULE}
    raise UnreadableError(f"is a {type(model).__name__}, and not one of PuLP, gurobipy or Pyomo")
