"""What a student writes, one folder for each language."""

import re
from collections.abc import Callable, Iterable, Sequence

from modgen.core.errors import InputError
from modgen.grading.files.collection import Collection
from modgen.grading.submission import Language

MATHPROG = Language("mathprog", "modgen.languages.mathprog.hand_in:MathProgHandIn", (".mod",))
PYTHON = Language("python", "modgen.languages.python.hand_in:PythonHandIn", (".py", ".ipynb"))
LANGUAGES = {language.name: language for language in (MATHPROG, PYTHON)}
MODEL_ENDINGS = tuple(ending for language in LANGUAGES.values() for ending in language.endings)
PULP_VERSION = "3.3.2"
"""This is the last PuLP in which the code of the tutorials runs."""


def language_named(name: str) -> Language:
    if name.strip().lower() not in LANGUAGES:
        raise InputError(f"There is no language {name!r}. Choose {' or '.join(LANGUAGES)}.")
    return LANGUAGES[name.strip().lower()]


def with_pulp(requirements: Sequence[str]) -> tuple[str, ...]:
    """PuLP is always there, and its version must not depend on Python's."""
    return f"pulp=={PULP_VERSION}", *(line.strip() for line in requirements if not names_pulp(line))


def names_pulp(requirement: str) -> bool:
    return bool(re.match(r"\s*pulp\b(?![-_.])", requirement, re.IGNORECASE))


def has_model(collection: Collection) -> bool:
    return any(language.read(collection).has_model for language in LANGUAGES.values())


def make_ready(languages: Iterable[Language], progress: Callable[[str], None]) -> None:
    """Raise `CannotStartError` if work in one of these cannot be judged on this machine."""
    for language in dict.fromkeys(languages):
        if language.requirements:
            language.reader.make_ready(language, progress)
