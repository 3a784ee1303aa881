"""What a student writes, one folder for each language."""

import pkgutil

from modgen.grading.files.collection import Collection
from modgen.grading.submission import HandIn

MATHPROG = "modgen.languages.mathprog.hand_in:MathProgHandIn"
"""Named and not imported, so that only a process that reads models has to load it."""


def has_model(collection: Collection) -> bool:
    hand_in: HandIn = pkgutil.resolve_name(MATHPROG)(collection)
    return hand_in.has_model


def trace_of_statements(model: str) -> str:
    """What `Traces.statements` would be for a model with this text."""
    trace: str = pkgutil.resolve_name(MATHPROG).trace_of_statements(model)
    return trace
