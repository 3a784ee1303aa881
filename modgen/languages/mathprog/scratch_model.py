"""A MathProg model of a two-player game, in names that the student chose."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from modgen.games.matching.comparison import SIGNS
from modgen.games.tree import Game
from modgen.grading.findings import Finding, Verdict, verdict
from modgen.grading.running import Example, ModelError, Runner
from modgen.grading.submission import OtherOptima, Reproduction
from modgen.languages.from_scratch import FromScratch, OwnGame, ScratchSubmission
from modgen.languages.labelled_mixes import by_labels
from modgen.languages.mathprog.binding.fixed import breaks_on, capped, fixed_payoffs, fixed_size
from modgen.languages.mathprog.binding.inference import Binding, infer_binding
from modgen.languages.mathprog.binding.layout import Layout
from modgen.languages.mathprog.binding.resizing import resizers, square_layout
from modgen.languages.mathprog.binding.runners import LayoutRunner, run_of
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.repair.edits import Edit
from modgen.languages.mathprog.repair.nash.big_m import big_m_edits, computed_big_m
from modgen.languages.mathprog.repair.nash.indicators import meant_indicators
from modgen.languages.mathprog.repair.outline import Outline
from modgen.languages.mathprog.repair.repairable import Obstacle
from modgen.languages.mathprog.submission import MathProgSubmission
from modgen.mathprog.translation import TranslationError
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.output import Output

Test = Callable[[Runner], Verdict]

_UNSTEERED = (
    "The model computes its payoffs in a way that the grader cannot steer; given them directly, it "
    "passed."
)
_SQUARE_ONLY = (
    "One size serves both players, so the model handles square games only. It passed on those."
)


def _test_with_each_resizer(layout: Layout, test: Test) -> Verdict:
    """Try each guess at which sets or parameters give the numbers of strategies.

    The model passes if it does under one guess, and fails only if it does under every usable one.
    """
    outcomes: list[Verdict] = []
    broken: Finding | None = None
    has_two_sizes = False
    reason = "the grader could not tell which data sets the number of strategies"
    for resizer in resizers(layout):
        try:
            if cap := capped(layout.model, resizer):
                broken = broken or cap
            elif resizer.to((2, 3)):
                has_two_sizes = True
                inferred = f"The size is set by {' and '.join(resizer.names)}."
                outcomes.append(replace(test(LayoutRunner(layout, resizer)), inferred=inferred))
        except (TranslationError, InconclusiveError) as error:
            if isinstance(error, ModelError) and error.is_certain:
                outcomes.append(Verdict("fail", (error.finding,)))
            broken = broken or breaks_on(layout, resizer)
            is_glpks = isinstance(error, TranslationError)
            reason = (
                f"it refused a game of another size: {error.args[0]}" if is_glpks else str(error)
            )
        if outcomes and outcomes[-1].status == "pass":
            return outcomes[-1]
    if outcomes:
        return min(outcomes, key=lambda outcome: outcome.status == "fail")
    square = None if has_two_sizes else square_layout(layout)
    if (found := test(LayoutRunner(square or layout))).status != "pass":
        return found
    if broken:
        return Verdict("fail", (broken,))
    if square:
        return verdict("review", "square-only", _SQUARE_ONLY)
    raise InconclusiveError(reason)


class ScratchModel(MathProgSubmission, ScratchSubmission):
    found_tables: Binding

    def __init__(self, compiled: Compiled, contract: FromScratch, binding: Binding) -> None:
        super().__init__(compiled)
        self._contract, self.found_tables = contract, binding

    @classmethod
    def read(cls, compiled: Compiled, contract: FromScratch, game: Game) -> "ScratchModel":
        return cls(compiled, contract, infer_binding(game, compiled, contract.solves))

    @cached_property
    def own_game(self) -> OwnGame | None:
        layout = self.found_tables.layout
        if layout is None or self.program is None:
            return None
        run = run_of(layout, layout.data, lenient=True)
        return OwnGame(layout.tables(), run, LayoutRunner(layout))

    def as_costs(self) -> Iterator["ScratchModel"]:
        if layout := self.found_tables.layout:
            for signs in SIGNS[1:]:
                binding = replace(self.found_tables, layout=layout.signed(signs))
                yield ScratchModel(self.compiled, self._contract, binding)

    def run_test(self, test: Test) -> Verdict:
        layout = self.found_tables.layout
        takes_payoffs_as_data = layout and not layout.model.is_rewritten
        if not takes_payoffs_as_data and (fixed := fixed_payoffs(self.found_tables, self.compiled)):
            return Verdict("fail", (fixed,))
        if layout is None:
            message = "The model uses its payoffs in a way that the grader does not recognise."
            return verdict("review", "untested", message)
        fixed = fixed_size(layout)
        found = Verdict("fail", (fixed,)) if fixed else _test_with_each_resizer(layout, test)
        if takes_payoffs_as_data:
            return found
        # The grader moved computed tables into the data, so the verdict is on an altered model.
        if found.status == "pass":
            return found.doubted("untested", _UNSTEERED)
        return replace(found, status="review")

    def reproduce(self, output: Output, others: Callable[[], OtherOptima]) -> Reproduction:
        """An output table is never run, so its rows are read by their labels instead."""
        match, named = self.found_tables.match, output
        has_table = self.compiled.source.of_kind("table") and not output.columns
        if has_table and match and match.tables.columns:
            sides = zip(match.tables.columns, by_labels(output, match.tables) or (), strict=False)
            values = {
                n: value for names, side in sides for n, value in zip(names, side, strict=True)
            }
            named = replace(output, assigned=output.assigned | values)
        return replace(super().reproduce(named, others), output=output)

    def edited(self, compiled: Compiled) -> "ScratchModel":
        return ScratchModel.read(compiled, self._contract, self.found_tables.game)

    @property
    def uses_intended_data(self) -> bool:
        return self.found_tables.are_as_intended

    def examples_or_obstacle(
        self, make: Callable[[Runner], list[Example]]
    ) -> list[Example] | Obstacle:
        layout = self.found_tables.layout
        was_nudged = self.found_tables.source == "nudging" and self.uses_intended_data
        if not layout or layout.model.is_rewritten or not was_nudged:
            return Obstacle("tables")
        if fixed_size(layout):
            return Obstacle("fixed size")
        errors = []
        for resizer in resizers(layout):
            try:
                examples = make(LayoutRunner(layout, resizer))
                if not capped(layout.model, resizer):
                    return examples
            except ModelError as error:
                errors.append(Obstacle("other sizes", error.line, error.reason))
            except InconclusiveError:
                continue
        return next(iter(errors), Obstacle("other sizes"))

    def textbook_edits(self, outline: Outline) -> Iterator[Edit]:
        yield from big_m_edits(self.found_tables, outline)
        yield from meant_indicators(outline)
        if self._contract.game:
            # The students' checker knows no game, and is packed without the formulation.
            from modgen.languages.mathprog.repair.nash.formulation import missing_constraints

            yield from missing_constraints(self.found_tables, outline)

    def refinements(self, outline: Outline, original: str) -> Iterator[Edit]:
        return computed_big_m(self.found_tables, outline, original)

    def rewrites(self, outline: Outline) -> Iterable[list[Edit]]:
        if not self._contract.game:
            return ()
        from modgen.languages.mathprog.repair.nash.formulation import rewrites

        return rewrites(self.found_tables, outline)
