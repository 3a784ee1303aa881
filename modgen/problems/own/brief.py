"""An instructor's problem as plain text, which is how it travels to a worker."""

import json
from dataclasses import asdict, dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Brief:
    model: str
    """This is the text of the reference, which has the assignment's data unless `data` does."""
    data: str
    answer: tuple[str, ...]
    """These variables hold the answer."""
    needs_value: bool


class HiddenTest(NamedTuple):
    text: str
    """This is a data section."""
    doubt: str = ""
    """If the instructor may not have meant such data, this sentence says what is odd about it."""


def definition(brief: Brief, tests: list[HiddenTest]) -> str:
    """Return all that the grader needs of the problem, as its `Task` carries it."""
    return json.dumps([asdict(brief), tests])


def from_definition(text: str) -> tuple[Brief, list[HiddenTest]]:
    brief, tests = json.loads(text)
    return Brief(**brief | {"answer": tuple(brief["answer"])}), [HiddenTest(*t) for t in tests]
