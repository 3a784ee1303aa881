"""A MathProg model on one instance, and GLPK's errors there."""

import re
from dataclasses import dataclass

from modgen.formats.text import shorten
from modgen.grading.findings import IN_THE_MODEL, WITNESS_FILE, Finding, Place
from modgen.grading.running import ModelError, Run, Values
from modgen.mathprog.data import as_reference
from modgen.mathprog.translation import TranslationError

_REFUSAL = re.compile(r"check.* failed| not (<|<=|=|>=|>|<>|in|within) ")


@dataclass(frozen=True)
class MathProgRun(Run):
    def witness(self, point: Values, *, is_excluded: bool) -> str:
        lines = [f"# Run: glpsol -m YOUR_MODEL.mod -d {WITNESS_FILE} -o counterexample.out"]
        if point:
            outcome = "infeasible" if is_excluded else "just as optimal"
            lines.append(
                f"# To see the point itself, add these lines to the model; it is then {outcome}."
            )
        for number, (name, value) in enumerate(point.items(), 1):
            lines.append(f"# s.t. pin_{number}: {as_reference(name)} = {value};")
        return "\n".join([*lines, self.data_text])


def is_declared_refusal(error: TranslationError) -> bool:
    """Whether a `check`, or a condition in a declaration, turned the data away."""
    return bool(_REFUSAL.search(error.message))


def stops_on(
    instance: str,
    error: TranslationError,
    witness: str,
    *,
    code: str = "breaks-on-other-sizes",
    remark: str = "",
) -> Finding:
    hint = f"Given {instance}, GLPK stops at line {error.line}: {shorten(error.message)}. {remark}"
    hint = hint.strip()
    places = (Place(IN_THE_MODEL, error.line),) if error.data_file is None else ()
    return Finding(code, f"{hint}\nThe data is in {WITNESS_FILE}.", hint, witness, places=places)


def model_error(finding: Finding, error: TranslationError, *, is_certain: bool) -> ModelError:
    reason, is_declared = shorten(error.message), is_declared_refusal(error)
    return ModelError(finding, error.line, reason, is_declared=is_declared, is_certain=is_certain)
