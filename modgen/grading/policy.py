"""One model with its data, put through the four parts. The grading policy is here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from modgen.equilibria.algorithms.extreme import QUICK_STRATEGIES, extreme_equilibria
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game
from modgen.grading.binding.coefficients import total_of
from modgen.grading.binding.inference import ModelPayoffs
from modgen.grading.files.kinds import Text
from modgen.grading.findings import Verdict, finding, verdict
from modgen.grading.models.compiling import Compiled, explain
from modgen.grading.parts import answer as claims
from modgen.grading.parts.data import Match
from modgen.grading.parts.reproducible import OtherOptima, Reproducer, Reproduction
from modgen.mathprog.outputs.reader import Output
from modgen.mathprog.translation import TranslationError
from modgen.problems.nash.answer import judge_claim
from modgen.problems.nash.formulation import judge_unwired, judge_wired
from modgen.problems.nash.runs import own_game

_MAX_OTHER_OPTIMA = 20
_FAILED_RUNS = {
    "error": "The output is an error message, not a solution.",
    "infeasible": "The output says that the model is infeasible, so it holds no strategies.",
    "unbounded": "The output says that the model is unbounded, so it holds no strategies.",
    "unsolved": "The output says that the solver found no solution.",
}


def judge_equilibrium(
    game: Game, output: Output, matched: Match | None = None, run: Reproduction | None = None
) -> Verdict:
    if output.outcome in _FAILED_RUNS:
        return verdict("fail", "no-solution", _FAILED_RUNS[output.outcome])
    reading, sides = matched.reading if matched else None, None
    if reading and run:
        sides = claims.from_columns(run.values, reading)
        sides = sides or (
            claims.from_point(run.point, output.free_lines, reading) if run.point else None
        )
    claim = claims.claim_of(output, reading, sides, is_printed=bool(run and run.point))
    if not claim.sides and not claim.numbers and not output.columns:
        message = (
            "The output shows no strategies. Write the solution with `glpsol -o`, or display the "
            "probabilities."
        )
        return verdict("missing", "no-strategies", message)
    return judge_claim(claim, matched, game.normal_form())


class Examination:
    def __init__(
        self, game: Game, seed: str, file: Text, data: Sequence[Text], compiled: Compiled
    ) -> None:
        self._seed = seed
        self._game, self._file, self._data, self.compiled = game, file, data, compiled
        self._payoffs = ModelPayoffs(game, compiled)

    @property
    def matched(self) -> Match | None:
        return self._payoffs.matched

    def normal_form(self) -> Verdict:
        compiled = self.compiled
        if self.matched:
            found = self.matched.verdict
            if found.status == "pass" or not self._payoffs.typed_tables_are_right():
                return found
            if self.formulation().status == "fail" and not self.matched.misreads_rules:
                message = (
                    "The right tables are in the data, but a faulty formulation uses them "
                    "wrongly, so it is unclear which part is to blame."
                )
                return verdict("review", "tables-misused", message).adding(*found.findings)
            if self._payoffs.wiring and not self._payoffs.alters_tables:
                return found
            message = "The data holds the right tables, but other payoffs reach the constraints."
            return found.adding(finding("tables-misused", message))
        if compiled.complaint and compiled.trouble in ("data", "no data"):
            return Verdict(
                "fail" if compiled.trouble == "data" else "missing", (compiled.complaint,)
            )
        unclear = verdict(
            "review", "tables-unclear", "The grader could not find two payoff tables in the model."
        )
        return unclear.adding(compiled.complaint) if compiled.complaint else unclear

    def formulation(self) -> Verdict:
        return self._formulation

    @cached_property
    def _formulation(self) -> Verdict:
        compiled = self.compiled
        if not compiled.complaint:
            return self._test_formulation()
        found = Verdict("fail" if compiled.trouble == "syntax" else "review", (compiled.complaint,))
        if not compiled.program:
            return found
        mended = self._test_formulation()
        if mended.status == "pass":
            return found.adding(
                finding("otherwise-right", "Apart from that, the formulation passes every test.")
            )
        return replace(found, status="fail" if mended.status == "fail" else found.status).adding(
            *mended.findings
        )

    def _test_formulation(self) -> Verdict:
        assert self.compiled.model
        if self._payoffs.survey.wiring and self._payoffs.wiring:
            return judge_wired(self._payoffs.wiring, self._seed, self._true_game_if_other())
        shape = (
            self.matched.reading.tables[0].shape if self.matched else self._game.normal_form().shape
        )
        model, idle = self.compiled.model, self._payoffs.survey.idle
        return judge_unwired(
            model, idle, (shape[0], shape[1]), self._payoffs.computed_wiring, self._seed
        )

    def _true_game_if_other(self) -> NormalForm | None:
        """The game with the model's sides, unless the model already holds it."""
        assert self.matched
        if self.matched.verdict.status == "pass":
            return None
        table = self.matched.table
        if not self.matched.alignment.swapped:
            return table
        return replace(
            table,
            strategies=table.strategies[::-1],
            numerators=(table.numerators[1].T, table.numerators[0].T),
        )

    def _other_optima(self) -> OtherOptima:
        """The extreme equilibria of the student's own game, when they are quick to list."""
        wiring, program = self._payoffs.wiring, self.compiled.program
        if not wiring or not program or sum(wiring.shape) > QUICK_STRATEGIES:
            return OtherOptima()
        places = {column.name: j for j, column in enumerate(program.columns)}
        columns = [
            [places[name] for name in wiring.columns(side) if name in places] for side in PLAYERS
        ]
        extremes = extreme_equilibria(own_game(wiring).table)
        points = [
            {
                j: float(profile[side].get(s, 0)) * (total_of(program, columns[side]) or 1)
                for side in PLAYERS
                for s, j in enumerate(columns[side])
            }
            for profile in extremes.profiles[:_MAX_OTHER_OPTIMA]
        ]
        return OtherOptima(points, len(points) == len(extremes.profiles) and extremes.are_isolated)

    @cached_property
    def _stops_at(self) -> str:
        """Why glpsol would not get as far as solving; empty if it would."""
        compiled = self.compiled
        if compiled.complaint:
            return "" if compiled.trouble == "ampl" else compiled.complaint.message
        try:
            if compiled.source.prints:
                compiled.run().printed()
        except TranslationError as error:
            return explain(error, self._file, self._data)
        return ""

    @cached_property
    def _reproducer(self) -> Reproducer | None:
        program = self.compiled.program
        return Reproducer(self.compiled, program, self._other_optima) if program else None

    def _with_labels_resolved(self, output: Output) -> Output:
        """An output table is never run, so its rows are read by their labels instead."""
        reading = self.matched.reading if self.matched else None
        if (
            output.columns
            or not reading
            or not reading.columns
            or not self.compiled.source.of_kind("table")
        ):
            return output
        sides = claims.claim_of(output, reading, None).sides or ((), ())
        named = (
            zip(names, side, strict=False)
            for names, side in zip(reading.columns, sides, strict=True)
        )
        return replace(
            output, assigned=output.assigned | dict(pair for side in named for pair in side)
        )

    def reproduce(self, output: Output) -> Reproduction:
        run = (
            self._reproducer.check(self._with_labels_resolved(output)) if self._reproducer else None
        )
        if run and not self._stops_at:
            return run
        if self.compiled.trouble in ("ampl", "table"):
            found = verdict(
                "review",
                "cannot-rerun",
                "The grader cannot run this model, so it cannot compare the output.",
            )
        elif output.outcome == "error":
            found = verdict(
                "pass",
                "reproduced",
                "The output is an error message, and the model does stop with an error.",
            )
        else:
            found = verdict(
                "fail",
                "model-does-not-run",
                "The model as it was handed in does not run, so the output cannot come from it. "
                f"{self._stops_at}",
            )
        return replace(run, verdict=found) if run else Reproduction(found)

    def equilibrium(self, output: Output, run: Reproduction, others: Sequence[Verdict]) -> Verdict:
        """`others` are the verdicts on the normal form and the formulation."""
        found = judge_equilibrium(self._game, output, self.matched, run)
        has_no_answer = found.status == "missing" or output.outcome == "unsolved"
        if (
            has_no_answer
            and output.outcome in ("unsolved", "stopped")
            and all(one.status != "fail" for one in (*others, run.verdict))
        ):
            message = (
                "The solver stopped before it found a solution, and the grader found no fault in "
                "the model. It may just have run out of time."
            )
            return verdict("review", "out-of-time", message).adding(*found.findings)
        if found.status == "fail" and all(one.status == "pass" for one in (*others, run.verdict)):
            message = (
                "The model and its payoffs are right and the output comes from them, yet it is no "
                "equilibrium. The likely cause is rounding: a solver treats 0.00001 as 0, which a "
                "huge big M turns into real regret, and rounded payoffs move the answer."
            )
            return verdict("review", "solver-tolerance", message).adding(*found.findings)
        return found
