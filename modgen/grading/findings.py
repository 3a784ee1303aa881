"""What the grader concludes about a submission."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from modgen.formats.text import printable

Status = Literal["pass", "fail", "review", "missing"]
PARTS = ("normal_form", "formulation", "equilibrium", "reproducible")
WITNESS_FILE = "counterexample.dat"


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


def paragraphs(findings: Iterable[Finding], *, hints: bool) -> str:
    """Indented lines are tables or code, and are not wrapped."""
    lines = (line for one in findings for line in (one.hint if hints else one.message).split("\n"))
    wrapper = textwrap.TextWrapper(
        96, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
    )
    return printable(
        "\n".join(f"  {line}" if line.startswith(" ") else wrapper.fill(line) for line in lines)
    )


@dataclass(frozen=True)
class Verdict:
    status: Status
    findings: tuple[Finding, ...] = ()

    def adding(self, *findings: Finding) -> "Verdict":
        return replace(self, findings=self.findings + findings)


def verdict(status: Status, code: str, message: str, hint: str | None = None) -> Verdict:
    return Verdict(status, (Finding(code, message, message if hint is None else hint),))


@dataclass(frozen=True)
class Traces:
    """What is needed to compare one submission with others. The strings are digests."""

    model: str = ""
    output: str = ""
    model_variables: str = ""
    output_variables: str = ""
    probabilities: tuple[float, ...] = ()


@dataclass(frozen=True)
class Chosen:
    """The names of the files that were judged, and notes on the files as a whole."""

    models: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    notes: tuple[Finding, ...] = ()
    traces: Traces = Traces()


@dataclass(frozen=True)
class Assessment:
    parts: dict[str, Verdict]
    files: Chosen = Chosen()
    timed_out: bool = False


def all_parts(status: Status, code: str, message: str) -> Assessment:
    return Assessment(dict.fromkeys(PARTS, verdict(status, code, message)))


class InconclusiveError(Exception):
    """A test could not be carried out. That is never the student's fault."""
