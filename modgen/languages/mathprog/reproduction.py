"""Is an output a result of the model? Any optimum counts, not only the one that a rerun finds."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from modgen.core.printed import Printed, numbers_in, skeleton
from modgen.formats.text import shorten
from modgen.grading.findings import Verdict, verdict
from modgen.grading.submission import OtherOptima, Reproduction
from modgen.grading.thresholds import INTEGER_TOLERANCE, SAME_OBJECTIVE, SOLVER_NOISE, SWAMPING
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.mathprog.outputs.reader import read_output
from modgen.mathprog.translation import TranslationError, uses_duals
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.names import canonical, family_of
from modgen.programs.optimal_set import largest_number
from modgen.programs.output import Output
from modgen.programs.program import Program, Row, Solution, activity
from modgen.programs.simplex import ExactLp

# LP and MPS files number the columns whose names they cannot hold.
_NUMBERED = re.compile(r"(?:#|[xz]_|C0*)(\d{1,9})")
_PASSED = verdict("pass", "reproduced", "The output is a result of the model.")


def _mismatch(detail: str) -> Verdict:
    message = (
        f"The output does not come from the model as it was handed in: {detail}. Run that "
        "model once more, and hand in what it gives."
    )
    return verdict("fail", "output-mismatch", message)


def _unsettled(message: str) -> Verdict:
    return verdict("review", "rerun-inconclusive", message)


def reproduce(
    compiled: Compiled, output: Output, other_optima: Callable[[], OtherOptima]
) -> Reproduction:
    if compiled.program is None:
        return Reproduction(output, _unsettled("The model does not run."))
    reproduction = _Rerun(compiled, compiled.program, cache(other_optima)).check(output)
    inferred = ""
    if reproduction.values:
        count = len(compiled.program.columns)
        inferred = f"The output gives {len(reproduction.values)} of the model's {count} variables."
    elif reproduction.point:
        inferred = "The output is the text that the model prints at one of its optima."
    return replace(reproduction, verdict=replace(reproduction.verdict, inferred=inferred))


class _Rerun:
    def __init__(
        self, compiled: Compiled, program: Program, other_optima: Callable[[], OtherOptima]
    ) -> None:
        self._compiled, self._program, self._other_optima = compiled, program, other_optima
        self._places = {canonical(column.name): j for j, column in enumerate(program.columns)}

    @property
    def rerun(self) -> Solution:
        return self._compiled.solution

    def check(self, output: Output) -> Reproduction:
        if output.outcome == "error":
            return Reproduction(output, _mismatch("it is an error message, but the model runs"))
        if output.outcome in ("infeasible", "unbounded", "unsolved"):
            return Reproduction(output, self._no_solution(output))
        shown, strangers = self._locate(output.columns)
        if strangers:
            found = _mismatch(f"it has {shorten(strangers[0], 60)}, which the model does not")
            return Reproduction(output, found, is_of_other_data=True)
        if output.coverage == "nonzero":
            shown = dict.fromkeys(self._places.values(), Printed(0.0, SOLVER_NOISE)) | shown
        if not shown or output.coverage == "some":
            printed = self._own_text(output)
            if printed and not shown:
                return printed
            if printed and printed.point:
                found = self._at_values(shown, output)
                return Reproduction(output, found, self._named(shown), printed.point)
            shown = self._locate(output.assigned)[0] | shown
        if not shown:
            return Reproduction(output, self._log_only(output))
        families = {family_of(self._program.columns[j].name) for j in shown}
        is_smaller = len(shown) < sum(family_of(c.name) in families for c in self._program.columns)
        found = self._at_values(shown, output)
        is_other = is_smaller and found.status == "fail"
        return Reproduction(output, found, self._named(shown), is_of_other_data=is_other)

    def _named(self, shown: dict[int, Printed]) -> dict[str, Printed]:
        return {self._program.columns[j].name: value for j, value in shown.items()}

    def _locate(self, values: dict[str, Printed]) -> tuple[dict[int, Printed], list[str]]:
        rows = {canonical(row.name) for row in self._program.rows}
        in_use = {family_of(name) for name in self._places}
        unused = {s.name for s in self._compiled.source.of_kind("var")} - in_use
        shown, strangers = {}, []
        for name, value in values.items():
            key, numbered = canonical(name), _NUMBERED.fullmatch(name)
            if key in self._places:
                shown[self._places[key]] = value
            elif numbered and 1 <= int(numbered[1]) <= len(self._places):
                shown[int(numbered[1]) - 1] = value
            elif (
                key not in rows
                and family_of(key) not in unused
                and (value.value or family_of(key) not in in_use)
            ):
                strangers.append(name.replace("#", "column "))
        return shown, strangers

    def _no_solution(self, output: Output) -> Verdict:
        if self.rerun.status in ("infeasible", "unbounded"):
            count = len(self._program.columns)
            if output.column_counts and count not in output.column_counts:
                message = (
                    f"Neither the output nor the model has a solution, but the output is of a "
                    f"program with {output.column_counts[0]} variables, and the model has {count}."
                )
                return verdict("review", "other-version", message)
            message = f"The output has no solution, and the model is indeed {self.rerun.status}."
            return verdict("pass", "reproduced", message)
        if output.met_limit and output.outcome == "unsolved":
            message = "The solver was stopped at a limit, so its output has no values to compare."
            return _unsettled(message)
        if self.rerun.status == "optimal" and self._is_real(self.rerun.values):
            return _mismatch("it has no solution, but the model has one")
        return _unsettled(
            "The output has no solution, and a rerun did not settle whether the model has one."
        )

    def _log_only(self, output: Output) -> Verdict:
        if output.outcome == "optimal" and self.rerun.status in ("infeasible", "unbounded"):
            return _mismatch(f"it reports an optimum, but the model is {self.rerun.status}")
        message = "The output has no values that the grader can tie to the model's variables."
        return verdict("review", "output-unclear", message)

    def _is_real(self, values: Sequence[float]) -> bool:
        """Whether a solver's point survives having its integers rounded."""
        fixed = self._program.with_integers_fixed(values)
        guide = GlpkProblem(fixed)
        guide.relax()
        return ExactLp(fixed).solve(guide.basis()).status == "optimal"

    def _slack(self, row: Row, shown: dict[int, Printed]) -> float:
        columns = self._program.columns
        return SOLVER_NOISE + sum(
            abs(float(a))
            * (INTEGER_TOLERANCE if columns[j].integer else shown[j].tolerance + SOLVER_NOISE)
            for j, a in row.terms.items()
        )

    def _at_values(self, shown: dict[int, Printed], output: Output) -> Verdict:
        program = self._program
        if len(shown) < len(program.columns):
            if output.coverage == "all":
                absent = next(c.name for j, c in enumerate(program.columns) if j not in shown)
                return _mismatch(f"it lacks the model's variable {shorten(absent, 60)}")
            return self._at_some_values(shown, output)
        values = [shown[j].value for j in range(len(shown))]
        bounds = [Row(c.name, {j: 1}, c.lower, c.upper) for j, c in enumerate(program.columns)]
        for row in bounds + program.rows:
            level, slack = float(activity(row.terms, values)), self._slack(row, shown)
            miss = max(
                row.lower - level if row.lower is not None else 0,
                level - row.upper if row.upper is not None else 0,
            )
            if miss > slack:
                return self._infeasible(shown, f"miss the constraint on {row.name} by {miss:.4g}")
        for j in program.integers:
            if abs(values[j] - round(values[j])) > 2 * INTEGER_TOLERANCE:
                return _mismatch(
                    f"{program.columns[j].name} is {values[j]:g} there, but must be a whole number"
                )
        slack = self._slack(Row("", program.objective), shown)
        return (
            self._beaten(float(program.objective_value(values)), slack, output)
            or self._other_rows(output, shown, values)
            or _PASSED
        )

    def _is_the_reruns(self, shown: dict[int, Printed]) -> bool:
        values = self.rerun.values
        return bool(values) and all(
            number.covers(values[j], SOLVER_NOISE) for j, number in shown.items()
        )

    def _infeasible(self, shown: dict[int, Printed], fault: str) -> Verdict:
        """Beside a bound such as 1e30, a solver itself loses every digit of a value."""
        if self._is_the_reruns(shown):
            return _PASSED
        if largest_number(self._program) >= SWAMPING:
            return _unsettled(f"The output's values {fault}, as a huge constant can make them.")
        return _mismatch(f"its values {fault}")

    def _at_some_values(self, shown: dict[int, Printed], output: Output) -> Verdict:
        if self._is_the_reruns(shown):
            return _PASSED
        windows = []
        for j, printed in shown.items():
            width = printed.tolerance + INTEGER_TOLERANCE
            windows.append(Row("", {j: 1}, printed.value - width, printed.value + width))
        found = self._solve_with(windows)
        if found.status == "infeasible":
            return _mismatch("no feasible point of the model has the values that it shows")
        if not found.values:
            return _unsettled("A rerun did not settle whether the model allows the values shown.")
        value = float(self._program.objective_value(found.values))
        return self._beaten(value, SAME_OBJECTIVE * max(1, abs(value)), output) or _PASSED

    def _solve_with(self, rows: list[Row]) -> Solution:
        problem = GlpkProblem(self._program)
        problem.add_rows(rows)
        return problem.solve(presolve=False, steps=step_budget(self._program))

    def _beaten(self, value: float, slack: float, output: Output) -> Verdict | None:
        if not self._program.objective or output.outcome == "stopped":
            return None
        if self.rerun.status == "unbounded":
            return _mismatch("it reports an optimum, but the model is unbounded")
        if self.rerun.values and self._is_real(self.rerun.values):
            polished = GlpkProblem(self._program.with_integers_fixed(self.rerun.values)).solve()
            if not polished.values:
                return None
            best = float(self._program.objective_value(polished.values))
            if (best - value) * (
                1 if self._program.maximize else -1
            ) > slack + SAME_OBJECTIVE / 10 * abs(best):
                return _mismatch(
                    f"its point has the objective {value:.7g}, but the model reaches {best:.7g}"
                )
        return None

    def _other_rows(
        self, output: Output, shown: dict[int, Printed], values: Sequence[float]
    ) -> Verdict | None:
        """A report also lists the constraints, which shows edits that left the solution alone."""
        rows = {canonical(row.name): row for row in self._program.rows}
        listed = {canonical(name): value for name, value in output.rows.items()}
        # A model that went through an LP file has lost its objective's row.
        differing = sorted((rows.keys() ^ listed.keys()) - {self._program.objective_name})
        for name in listed.keys() & rows.keys():
            level = float(activity(rows[name].terms, values))
            constant = float(self._program.constant) if name == self._program.objective_name else 0
            if not any(
                listed[name].covers(level + c, self._slack(rows[name], shown))
                for c in (0, constant)
            ):
                differing.append(name)
        if not differing or not listed:
            return None
        message = (
            "The solution in the output is an optimum of the model, but its table of constraints "
            f"differs at {shorten(min(differing), 60)}, so it comes from another version of the "
            "model."
        )
        return verdict("review", "other-version", message)

    def _own_text(self, output: Output) -> Reproduction | None:
        """Compare with what the model prints, at the rerun's optimum and then at others."""
        if not output.free_lines or not self._compiled.source.prints:
            return None
        theirs = {" ".join(line.split()) for line in output.free_lines}
        clash = None
        for values in self._optima():
            try:
                printed = read_output(self._compiled.with_printing().printed(values)).free_lines
            except TranslationError:
                return None
            ours = {" ".join(line.split()) for line in printed}
            shapes = {skeleton(line) for line in ours}
            strays = sorted(
                line
                for line in theirs - ours
                if skeleton(line) in shapes
                and not any(_same_numbers(line, other) for other in ours)
            )
            if not strays and any(numbers_in(line) for line in theirs if skeleton(line) in shapes):
                names = (column.name for column in self._program.columns)
                return Reproduction(output, _PASSED, point=dict(zip(names, values, strict=True)))
            clash = clash or max(strays, key=lambda line: "." in line, default=None)
        if clash is None or self._locate(output.assigned)[0]:
            return None
        detail = (
            f'it has the line "{shorten(clash, 80)}", which the model prints with other numbers'
        )
        # Indicators can differ between optima with the same probabilities, so only fractions tell.
        fractional = any(not number.value.is_integer() for number in numbers_in(clash))
        # The dual values may differ even where the optimal point does not.
        is_settled = fractional and not uses_duals(self._compiled.file.text)
        if self.rerun.status == "optimal" and is_settled and self._other_optima().is_complete:
            return Reproduction(output, _mismatch(detail))
        return Reproduction(
            output, _unsettled(f"The output may come from another optimum: {detail}.")
        )

    def _optima(self) -> Iterable[Sequence[float]]:
        if self.rerun.values:
            yield self.rerun.values
        places = self._program.places
        for point in self._other_optima().points:
            pins = [Row("", {places[name]: 1}, value, value) for name, value in point.items()]
            found = self._solve_with(pins)
            if found.values and not self._beaten(
                float(self._program.objective_value(found.values)), 1e-6, Output()
            ):
                yield found.values


def _same_numbers(line: str, other: str) -> bool:
    """Another build of GLPK prints -0.00 for 0.00, and other noise in the last of 15 digits."""
    pairs = zip(numbers_in(line), numbers_in(other), strict=False)
    return skeleton(line) == skeleton(other) and all(
        abs(a.value - b.value) < 1e-9 for a, b in pairs
    )
