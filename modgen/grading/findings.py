"""What the grader concludes about a submission."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from modgen.formats.text import printable

Status = Literal["pass", "fail", "review", "missing"]
PARTS = ("normal_form", "formulation", "equilibrium", "reproducible")
PART_TITLES = {
    "normal_form": "Normal form",
    "formulation": "Formulation",
    "equilibrium": "Equilibrium",
    "reproducible": "Reproducible",
}
FAULTS = {
    "wrong-payoff": "A few wrong payoffs",
    "wrong-tables": "Many wrong payoffs",
    "no-rake": "No rake",
    "rake-on-uncalled-bet": "Rake on the uncalled bet",
    "rake-on-profit": "Rake on the profit only",
    "no-rake-on-fold": "No rake after a fold",
    "shared-rake": "Rake shared by both players",
    "gross-winnings": "Gross winnings",
    "wrong-card-probability": "Wrong card probabilities",
    "zero-sum": "Treated as zero-sum",
    "tables-swapped": "The players' tables swapped",
    "transposed-table": "A transposed table",
    "missing-strategies": "Missing strategies",
    "extra-strategies": "Extra strategies",
    "dominated-strategy-dropped": "A dominated strategy left out",
    "data-error": "An error in the data section",
    "syntax-error": "A syntax error",
    "not-binary": "Indicators not binary",
    "no-sum-to-one": "Probabilities need not add up to 1",
    "negative-probability": "Probabilities may be negative",
    "integer-probabilities": "Probabilities forced to 0 or 1",
    "nonnegative-utility": "Utilities forced to be at least 0",
    "small-big-m": "Big M too small",
    "no-best-response": "No best-response inequality",
    "support-not-linked": "Support not tied to regret",
    "excludes-equilibria": "Excludes some equilibria",
    "unbounded": "Unbounded objective",
    "hard-coded-size": "Size fixed in the model",
    "hard-coded-payoffs": "Payoffs fixed in the model",
    "hard-coded-answer": "Answer fixed in the model",
    "breaks-on-other-sizes": "Breaks on games of other sizes",
    "not-an-equilibrium": "The output is no equilibrium",
    "not-probabilities": "The output's numbers are not probabilities",
    "no-solution": "The output holds no solution",
    "output-mismatch": "The output is not from the model",
    "model-does-not-run": "The model does not run",
}
"""The codes of the findings that can fail a part."""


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
