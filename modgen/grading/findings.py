"""What the grader concludes about a submission."""

from dataclasses import dataclass, replace
from typing import Literal

Status = Literal["pass", "fail", "review", "missing"]
PARTS = ("normal_form", "formulation", "equilibrium", "reproducible")
PART_TITLES = {
    "normal_form": "Normal form",
    "formulation": "Formulation",
    "equilibrium": "Equilibrium",
    "reproducible": "Reproducible",
}


@dataclass(frozen=True)
class Finding:
    code: str
    """A stable name for the kind of finding, such as `no-rake`."""
    message: str
    hint: str
    """The message without anything that gives an answer away."""
    witness: str = ""
    """A data file on which the student can see the fault for themselves."""


def finding(code: str, message: str) -> Finding:
    """A finding that gives nothing away as it stands."""
    return Finding(code, message, message)


@dataclass(frozen=True)
class Verdict:
    status: Status
    findings: tuple[Finding, ...] = ()

    def adding(self, *findings: Finding) -> "Verdict":
        return replace(self, findings=self.findings + findings)


def verdict(status: Status, code: str, message: str, hint: str | None = None) -> Verdict:
    return Verdict(status, (Finding(code, message, message if hint is None else hint),))


@dataclass(frozen=True)
class Chosen:
    """The names of the files that were judged, and notes on the files as a whole."""

    models: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    notes: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class Assessment:
    parts: dict[str, Verdict]
    files: Chosen = Chosen()
    timed_out: bool = False


class InconclusiveError(Exception):
    """A test could not be carried out. That is never the student's fault."""
