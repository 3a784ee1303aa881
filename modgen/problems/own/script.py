"""A reference model as a script in PuLP. Use it only in a worker."""

import math
from collections.abc import Sequence
from typing import Any

from modgen.languages.python.literals import assignments
from modgen.mathprog.python.expressions import UntranslatableError
from modgen.mathprog.python.statements import body_of
from modgen.mathprog.references.model import ReferenceModel
from modgen.problems.own.brief import Brief
from modgen.problems.own.signature import NamedSignature
from modgen.problems.own.study import study_of
from modgen.problems.setting.scripts import ScriptParts


def _optimum(script: str, call: str) -> float:
    """The script is modgen's own text, made from the instructor's model."""
    space: dict[str, Any] = {"__name__": "reference"}
    exec(f"{script}\n{call}\nmodel.solve()", space)
    objective = space["model"].objective
    return float(objective.value() or 0) if objective is not None else 0


def translated(text: str, data_text: str, answer: Sequence[str]) -> ScriptParts | str:
    """Return the script, or else words that say why there is none."""
    model = ReferenceModel(text, data_text)
    signature = NamedSignature(model.inputs, answer, model.data)
    try:
        body = body_of(model.statements, model.data, model.comments)
    except UntranslatableError as error:
        return f"{error}, which modgen cannot write in Python"
    results = signature.returned
    build = f"def build({', '.join(signature.arguments)}):\n{body}\n\n    return {results}"
    return ScriptParts(signature, assignments(signature.values_of(model.data)), build)


def of_a_reference(brief: Brief) -> ScriptParts | str:
    """A script is given out only if it reaches the reference's optimum."""
    if isinstance(parts := translated(brief.model, brief.data, brief.answer), str):
        return parts
    try:
        found = _optimum(parts.script(""), parts.signature.call)
    except Exception as error:
        return f"in Python it stops with a {type(error).__name__}"
    wanted = float(study_of(brief).assigned().exact_optima.objective)
    is_same = math.isclose(found, wanted, rel_tol=1e-6, abs_tol=1e-6)
    return parts if is_same else "in Python it has another optimum"
