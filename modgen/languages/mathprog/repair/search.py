"""Search for a repair. The order is fixed and the work is counted, so the clock decides nothing."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from modgen.grading.findings import Verdict
from modgen.grading.running import Example
from modgen.grading.screening import ALL_MISSED, Misses, example_of, first_excluded, misses
from modgen.grading.submission import DATA_TROUBLES, RepairTests
from modgen.languages.mathprog.models.compiling import Compiled, compile_model
from modgen.languages.mathprog.repair.candidates.mentions import spelt_out_sum, wrong_names
from modgen.languages.mathprog.repair.candidates.mirrors import missing_mirrors
from modgen.languages.mathprog.repair.candidates.numbers import number_edits
from modgen.languages.mathprog.repair.candidates.sizes import size_edits
from modgen.languages.mathprog.repair.candidates.slips import slips, slips_in
from modgen.languages.mathprog.repair.candidates.syntax import syntax_edits
from modgen.languages.mathprog.repair.edits import Draft, Edit, can_combine
from modgen.languages.mathprog.repair.outline import Outline
from modgen.languages.mathprog.repair.repairable import STAGES, Obstacle, Repairable, Stage
from modgen.mathprog.source import parse
from modgen.mathprog.translation import TranslationError
from modgen.programs.conflicts import conflict
from modgen.programs.optimal_set import Feasibility
from modgen.programs.program import Program

# Work is counted in runs of the model on a small game, each of about 3 ms.
_WORK_ON_EDITS, _WORK_ON_REWRITES = 900, 600
_WORK_TO_BIND, _WORK_TO_VERIFY = 8, 30
_COEFFICIENTS_IN_A_RUN, _CHARACTERS_IN_A_RUN = 300, 5_000
_FOLLOWED_UP = 3
"""Of the edits that help without being enough, only the best few are built upon."""
_GOOD_ENOUGH = 3
"""No rewrite is smaller than a repair of this size."""


class _OutOfWorkError(Exception):
    pass


@dataclass
class _State:
    draft: Draft
    submission: Repairable
    """That of this draft, or of an earlier one that keeps its data in the same way."""
    obstacle: Obstacle | None
    examples: list[Example] = field(default_factory=list)
    """Shared by all the drafts with that submission, which learn from one another's failures."""
    missed: dict[Example, Misses] = field(default_factory=dict)
    warnings: int = 0
    """How many the whole test gave, once the draft has passed it."""


def find_repair(
    original: Repairable, verdict: Verdict, tests: RepairTests
) -> tuple[Draft, Repairable] | None:
    """A draft that passes the whole test of the formulation, and the submission that it makes."""
    return _Search(original, tests).run(verdict)


def _cost(edits: Sequence[Edit]) -> float:
    return min(edit.cost for edit in edits) + (0.01 if len(edits) > 1 else 0)


class _Search:
    def __init__(self, original: Repairable, tests: RepairTests) -> None:
        self._original, self._tests = original, tests
        self._work: float = _WORK_ON_EDITS
        self._seen = {original.compiled.file.text}
        self._start = self._state_of(Draft.of(original.compiled.file.text), original)

    def run(self, verdict: Verdict) -> tuple[Draft, Repairable] | None:
        # 1. Edits, one mistake at a time.
        if not self._original.compiled.complaint:
            self._learn(self._start, verdict)
        found = self._within(_WORK_ON_EDITS, self._onward)
        found = found and self._without_detours(found)
        # 2. The problem's own formulation, but only in place of one that is known to be wrong.
        if verdict.status == "fail" and (found is None or found.draft.size > _GOOD_ENOUGH):
            rewritten = self._within(_WORK_ON_REWRITES, self._rewritten)
            if rewritten and (found is None or rewritten.draft.size < found.draft.size):
                found = rewritten
        if found and found.warnings:
            found = self._without_warnings(found)
        return (found.draft, found.submission) if found else None

    def _without_warnings(self, found: _State) -> _State:
        self._work, original = math.inf, self._original.compiled.file.text
        for edit in found.submission.refinements(Outline(found.draft.text), original):
            refined = self._verified(replace(found, draft=found.draft.with_edits([edit])))
            if refined and refined.warnings < found.warnings:
                return refined
        return found

    def _within(self, work: int, search: Callable[[_State], _State | None]) -> _State | None:
        self._work = work
        try:
            return search(self._start)
        except _OutOfWorkError:
            return None

    def _without_detours(self, found: _State) -> _State:
        """An early step may have helped only until a later one mended the real fault."""
        self._work = math.inf  # there are only a few steps to try
        for steps in found.draft.mistakes[:-1]:
            if draft := found.draft.without(steps, self._original.compiled.file.text):
                state = self._compiled(draft)
                if not any(self._distance(state)):
                    found = self._verified(state) or found
        return found

    def _onward(self, state: _State) -> _State | None:
        """Return the first candidate that is enough, or else go on from those that help most."""
        helping, focus = [], self._focus(state)
        for edits in self._candidates(state):
            child = self._after(state, edits)
            if child and not any(self._distance(child)) and (verified := self._verified(child)):
                return verified
            if child and any(self._distance(child)):
                helping.append(child)

        def promise(child: _State) -> tuple[object, ...]:
            on_focus = self._misses(child, focus) if focus in child.examples and focus else ()
            distance, size = self._distance(child), child.draft.size
            if state.obstacle:
                return size, distance
            return on_focus, distance, size

        for child in sorted(helping, key=promise)[:_FOLLOWED_UP]:
            if state is self._start and state.obstacle and state.obstacle.stage != "tables":
                self._start = child  # a rewrite needs these mends too
            if found := self._onward(child):
                return found
        return None

    def _candidates(self, state: _State) -> list[Sequence[Edit]]:
        """Each edit alone, and each set of like ones together; the cheapest first."""
        dearest_first = sorted(self._edits(state), key=lambda edit: -edit.cost)
        edits = list({tuple(edit.splices): edit for edit in dearest_first}.values())
        edits.sort(key=lambda edit: edit.splices[0].start)
        alike = defaultdict(list)
        for edit in edits:
            for mistake in edit.mistakes:
                alike[mistake].append(edit)
        groups = [[edit] for edit in edits] + [group for group in alike.values() if len(group) > 1]
        suspects = self._suspects(state)
        groups = [
            group
            for group in groups
            if can_combine(group)
            and _cost(group) < math.inf
            and (not suspects or any(edit.subject in suspects for edit in group))
        ]
        # Of two equals, the later is the copy, and the likelier to be wrong.
        return sorted(groups, key=lambda group: (_cost(group), -group[0].splices[0].start))

    def _edits(self, state: _State) -> Iterator[Edit]:
        outline = Outline(state.draft.text, has_players=self._original.has_players)
        obstacle, model = state.obstacle, state.submission.compiled.model
        if obstacle is None:
            yield from slips(outline)
            yield from missing_mirrors(outline) if outline.has_players else number_edits(outline)
            yield from state.submission.textbook_edits(outline)
        elif obstacle.stage in ("syntax", "running") or model is None:
            yield from syntax_edits(outline, obstacle)
        elif obstacle.stage == "tables":
            tables = set(model.data.tables())
            for statement in outline.statements:
                if statement.mentions & tables:
                    yield from wrong_names(outline, statement)
            # A table may be unused because the constraint on it is missing.
            for edit in (*missing_mirrors(outline), *state.submission.textbook_edits(outline)):
                if tables.intersection(re.findall(r"\w+", edit.splices[0].text)) and edit.size > 1:
                    yield edit
        else:
            yield from size_edits(outline, model.data)
            for statement in outline.statements:
                is_blamed = statement.line <= obstacle.line <= statement.tokens[-1].line
                if is_blamed or obstacle.message.startswith(f"{statement.name}["):
                    yield from slips_in(outline, statement)
                elif not outline.indices(statement):
                    yield from spelt_out_sum(outline, statement)
                elif outline.has_ill_typed(statement):
                    yield from wrong_names(outline, statement)

    def _suspects(self, state: _State) -> set[str]:
        """Name the statements that may have to give way where a right answer is ruled out: those in
        the conflict, and the parameters.
        """
        example = self._focus(state)
        program = self._program(state, example) if example else None
        point = first_excluded(program, example) if program and example else None
        if not program or not point:
            return set()
        self._spend(_WORK_TO_BIND * self._weight(program))
        parameters = {s.name for s in parse(state.draft.text).of_kind("param")}
        return {"", *parameters, *conflict(program, point, Feasibility.seems_to_allow)}

    def _after(self, state: _State, edits: Sequence[Edit]) -> _State | None:
        """The state after some edits, if it is nearer to a right model."""
        draft = state.draft.with_edits(edits)
        if draft.text in self._seen:
            return None
        self._seen.add(draft.text)
        if state.obstacle or any(edit.changes_data for edit in edits):
            child = self._compiled(draft)
        else:
            child = replace(state, draft=draft, missed={})
            focus = self._focus(state)
            if focus and self._misses(child, focus) >= self._misses(state, focus):
                return None
            if len(edits) > 2:
                child = self._pruned(state.draft, edits, child)
            if focus and not any(self._misses(child, focus)):
                return child  # even if that lays bare another fault
        distance = self._distance(child)
        return child if distance < self._distance(state) or not any(distance) else None

    def _focus(self, state: _State) -> Example | None:
        missed = [example for example in state.examples if any(self._misses(state, example))]
        return max(
            missed, key=lambda example: self._misses(state, example).excluded > 0, default=None
        )

    def _distance(self, state: _State) -> tuple[int, int, int, int]:
        """Measure how far a draft is from a model that misses no example, whose distance is all
        zeros.
        """
        if state.obstacle:
            stages_left = len(STAGES) - STAGES.index(state.obstacle.stage)
            line = state.draft.origin_of(state.obstacle.line) if state.obstacle.line else 0
            return stages_left, -line, 0, 0
        missed = [self._misses(state, example) for example in state.examples]
        return 0, 0, sum(miss.excluded for miss in missed), sum(miss.admitted for miss in missed)

    def _misses(self, state: _State, example: Example) -> Misses:
        if example not in state.missed:
            program = self._program(state, example)
            state.missed[example] = misses(program, example) if program else ALL_MISSED
        return state.missed[example]

    def _program(self, state: _State, example: Example) -> Program | None:
        model, text = state.submission.compiled.model, state.draft.text
        assert model
        self._spend(1 + len(example.data_text) // _CHARACTERS_IN_A_RUN)
        edited = replace(model, statements=tuple(parse(text).before_solve()))
        try:
            program = edited.program(example.data_text, lenient=True)
        except TranslationError:
            return None
        self._spend(self._weight(program) - 1)
        return program

    def _compile(self, draft: Draft) -> Compiled:
        original = self._original.compiled
        self._spend(1 + len(draft.text) // _CHARACTERS_IN_A_RUN)
        return compile_model(
            replace(original.file, text=draft.text), original.data_files, mend=False
        )

    def _compiled(self, draft: Draft) -> _State:
        compiled = self._compile(draft)
        if compiled.program:
            self._spend(_WORK_TO_BIND * self._weight(compiled.program))
        return self._state_of(draft, self._original.edited(compiled))

    def _state_of(self, draft: Draft, submission: Repairable) -> _State:
        if error := submission.compiled.first_error():
            stage: Stage = "running" if submission.trouble in DATA_TROUBLES else "syntax"
            return _State(draft, submission, Obstacle(stage, error.line, error.message))
        examples = submission.examples_or_obstacle(partial(self._tests.examples, submission))
        if isinstance(examples, Obstacle):
            return _State(draft, submission, examples)
        return _State(draft, submission, None, examples)

    def _verified(self, state: _State) -> _State | None:
        """Test a draft afresh and in full, and return its state if it passes.

        A repair must also not leave the right data unused.
        """
        compiled = self._compile(state.draft)
        if compiled.program is None or compiled.first_error():
            return None
        self._spend(_WORK_TO_VERIFY + _WORK_TO_BIND * self._weight(compiled.program))
        edited = self._original.edited(compiled)
        verdict = self._tests.verdict(edited)
        if verdict.status != "pass":
            self._learn(state, verdict)
            return None
        if not edited.uses_intended_data:
            return None
        return replace(state, submission=edited, warnings=len(verdict.findings) - 1)

    def _learn(self, state: _State, verdict: Verdict) -> None:
        if not state.obstacle:
            state.examples += [example_of(f) for f in verdict.findings if f.excluded or f.admitted]

    def _rewritten(self, state: _State) -> _State | None:
        if state.submission.compiled.model is None:
            return None
        choices = []
        for edits in state.submission.rewrites(Outline(state.draft.text)):
            whole = self._compiled(state.draft.with_edits(edits))
            if not any(self._distance(whole)):
                choices.append((self._pruned(state.draft, edits, whole), edits, whole))
        if not choices:
            return None
        least, edits, whole = min(choices, key=lambda choice: choice[0].draft.size)
        while True:  # each failure adds an example, which keeps more of the edits
            known = len(whole.examples)
            verified = self._verified(least)
            if verified or len(whole.examples) == known:
                return verified
            least = self._pruned(state.draft, edits, whole)

    def _pruned(self, base: Draft, edits: Sequence[Edit], whole: _State) -> _State:
        """Drop each edit in turn if no example goes worse for lack of it."""
        kept, best = list(edits), whole
        for edit in edits:
            fewer = [other for other in kept if other is not edit]
            state = replace(whole, draft=base.with_edits(fewer), missed={})
            if all(
                self._misses(state, example) <= self._misses(best, example)
                for example in whole.examples
            ):
                kept, best = fewer, state
        return best

    @staticmethod
    def _weight(program: Program) -> int:
        return 1 + sum(len(row.terms) for row in program.rows) // _COEFFICIENTS_IN_A_RUN

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0:
            raise _OutOfWorkError
