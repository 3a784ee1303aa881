"""LP and MPS files as other solvers write them, which GLPK alone refuses or misreads."""

import re
from dataclasses import replace

from modgen.mathprog.translation import TranslationError, read_program
from modgen.programs.program import Program

# CPLEX's section for the sense, or PuLP's comment.
_MPS_SENSE = re.compile(
    r"^(?:OBJSENSE\s+|\*SENSE:)(MAX|MIN)\w*[ \t]*$", re.MULTILINE | re.IGNORECASE
)
_NUMBER = r"(?>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"
_LP_COMMENT = re.compile(r"\\.*")
_LP_HEADING = re.compile(r"\s*\w+\s+(?:[^\s:]+\s*:\s*)?")
_LP_CONSTRAINTS = re.compile(
    r"^(?:subject\s+to|such\s+that|s\.?t\.?)(?=\s)", re.MULTILINE | re.IGNORECASE
)
_GLPK_CONSTANT = re.compile(rf"^\\\* constant term = ([-+]?{_NUMBER}) \*\\", re.MULTILINE)
# Names and coefficients are matched too, so that no digits inside them pass for a constant.
_LP_TERM = re.compile(
    rf"(?P<sign>[-+]\s*)?(?P<constant>{_NUMBER})(?=\s*(?:[-+]|\Z))|{_NUMBER}|[^\s\d+\-:][^\s+\-:]*"
)


def read_lp(text: str) -> Program:
    """GLPK takes no constant in the objective, and writes its own as a comment."""
    constants = [float(number) for number in _GLPK_CONSTANT.findall(text)]
    text = _LP_COMMENT.sub("", text) + "\n"

    def without_constant(term: re.Match[str]) -> str:
        if not term["constant"] or not (
            term["sign"] or _LP_HEADING.fullmatch(text, 0, term.start())
        ):
            return term[0]
        constants.append(float((term["sign"] or "").strip() + term["constant"]))
        return "\n" * term[0].count("\n")

    if constraints := _LP_CONSTRAINTS.search(text):
        end = constraints.start()
        text = _LP_TERM.sub(without_constant, text[:end]) + text[end:]
    return replace(read_program(text, "lp"), constant=sum(constants))


def read_mps(text: str) -> Program:
    """Read a program in free or fixed MPS.

    The objective row's right-hand side is subtracted, as it is by solvers other than GLPK.
    """
    sense = _MPS_SENSE.search(text)
    text = _MPS_SENSE.sub(lambda match: "*" + "\n*" * match[0].count("\n"), text) + "\n"
    errors = []
    for kind in ("free mps", "fixed mps"):
        try:
            program = read_program(text, kind)
        except TranslationError as error:
            errors.append(error)
        else:
            maximize = sense is not None and sense[1].upper() == "MAX"
            return replace(program, maximize=maximize, constant=-program.constant)
    raise max(errors, key=lambda error: error.line)


def mps_notes(text: str, program: Program) -> list[str]:
    """List notes on how an MPS file was read, where solvers differ on what it means."""
    notes = []
    if not _MPS_SENSE.search(text):
        notes.append("The file has no OBJSENSE, so its objective was minimised.")
    if program.constant:
        notes.append("The objective row's right-hand side was subtracted; glpsol would add it.")
    return notes
