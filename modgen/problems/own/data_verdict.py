"""Is a student's data the assignment's? Use it only in a worker."""

import contextlib
from collections import Counter
from functools import cached_property

from modgen.formats.text import plural, shorten
from modgen.grading.findings import Finding, Verdict, finding, trace_of_tables, verdict
from modgen.grading.instances import ReferenceInstance
from modgen.grading.problem import DataFit
from modgen.grading.submission import Submission
from modgen.grading.thresholds import NAMEABLE_AGREEMENT, SAME_GAME_AGREEMENT
from modgen.mathprog.references.model import RefusedDataError
from modgen.problems.own import matching
from modgen.problems.own.matching import LabelledData, Renaming
from modgen.problems.own.slips import Slip, slips_in
from modgen.problems.own.study import Study, have_one_optimum
from modgen.programs.data import Data
from modgen.programs.names import family_of
from modgen.programs.program import Program

_MOST_SLIPS_TOLD = 6
_RIGHT = verdict("pass", "data-holds", "The data is the assignment's.")


def _form(program: Program) -> object:
    """Describe a program apart from the names and the order of its rows."""
    names = [column.name for column in program.columns]
    rows = {
        (frozenset((names[j], round(a, 9)) for j, a in row.terms.items()), row.lower, row.upper)
        for row in program.rows
    }
    return rows, set(program.columns), program.constant


def _contents(data: Data) -> object:
    """Describe data apart from its labels."""
    sizes = {name: sorted(map(len, family.values())) for name, family in data.sets.items()}
    return sizes, {name: Counter(data.numbers(name).values()) for name in data.params}


class DataComparison:
    def __init__(self, study: Study, true: ReferenceInstance, data: Data) -> None:
        self._study, self._true, given = study, true, true.data
        # A big M only has to be large enough, which the tests of the formulation find out.
        big_ms = {name: given.params[name] for name in study.big_ms}
        self.data = Data(
            {name: data.sets[name] for name in given.sets},
            {name: data.params[name] for name in given.params} | big_ms,
        )
        self._typed, self.assigned = (
            LabelledData(study.origins, side) for side in (self.data, given)
        )
        self.renaming, self.slips = self._closest()

    @cached_property
    def own_instance(self) -> ReferenceInstance | None:
        """Return the problem on the student's data, unless the reference refuses that."""
        if self.data == self._true.data:
            return self._true
        with contextlib.suppress(RefusedDataError):
            return self._study.instance(self.data)
        return None

    @cached_property
    def _has_the_true_optimum(self) -> bool:
        instance = self.own_instance
        return instance is self._true or bool(instance and have_one_optimum(instance, self._true))

    def _closest(self) -> tuple[Renaming, list[Slip]]:
        tried = []
        for method in (matching.by_names, matching.by_order, matching.by_contents):
            renaming = method(self._typed, self.assigned)
            slips = list(slips_in(self._typed, self.assigned, renaming))
            if slips and not self._gives_the_same_program(renaming):
                tried.append((renaming, slips))
            # Labels may have an order that matters, as periods do, and then the optimum moves.
            elif method is matching.by_names or self._has_the_true_optimum:
                return renaming, []
        return min(tried, key=lambda pair: len(pair[1]))

    def _gives_the_same_program(self, renaming: Renaming) -> bool:
        """A pair may be the other way round, or a cell may be one that is never used."""
        with contextlib.suppress(RefusedDataError):
            program = self._study.model.program(self._typed.renamed(renaming))
            return _form(program) == _form(self._true.reference)
        return False

    @cached_property
    def _agreement(self) -> float:
        """Return the share of the assignment's cells and pairs that the student's data has."""
        origins = self._study.origins
        facts = set(LabelledData(origins, self._typed.renamed(self.renaming)).facts())
        true = [fact for fact in self.assigned.facts() if fact[0] not in origins.bases]
        return sum(fact in facts for fact in true) / max(1, len(true))

    @property
    def _is_by_name(self) -> bool:
        return self.renaming == matching.by_names(self._typed, self.assigned)

    @cached_property
    def _doubt(self) -> str:
        if not self.slips:
            return ""
        has_own_labels = not self._is_by_name or bool(self._study.origins.sizes)
        is_shuffled = has_own_labels and _contents(self.data) == _contents(self._true.data)
        if is_shuffled and self._has_the_true_optimum:
            return "It has the assignment's numbers and optimum, but in an order of its own."
        names = sorted({family_of(slip.cell) for slip in self.slips})
        if all(map(self._is_rescaled, names)) and len(self.slips) > len(names):
            return f"`{names[0]}` seems to be in other units than the assignment's."
        return ""

    def _is_rescaled(self, name: str) -> bool:
        true = self._true.data.numbers(name) if name else {}
        typed = self._typed.renamed(self.renaming).numbers(name) if name else {}
        ratios = {round(typed.get(key, 0) / value, 9) for key, value in true.items() if value}
        return len(ratios) == 1 and min(ratios) > 0

    @property
    def is_sure(self) -> bool:
        """Tell whether the student's labels surely stand for those that they were paired with."""
        return not self._doubt and (self._is_by_name or self._agreement >= NAMEABLE_AGREEMENT)

    @property
    def fit(self) -> DataFit:
        is_near = not self.slips or self._agreement >= SAME_GAME_AGREEMENT
        tables = (self.data.numbers(name).values() for name in self.data.params)
        return DataFit(
            is_read=True,
            is_recognised=is_near,
            is_near_enough=is_near,
            is_right=not self.slips,
            trace=trace_of_tables(tables),
        )

    def verdict(self, submission: Submission) -> Verdict:
        if not self.slips:
            return _RIGHT
        if self._doubt:
            message = f"A person has to look at the data. {self._doubt}"
            return verdict("review", "data-unclear", message)
        lead = f"The data differs from the assignment's in {plural(len(self.slips), 'place')}."
        if self._agreement < NAMEABLE_AGREEMENT and len(self.slips) > _MOST_SLIPS_TOLD:
            example = shorten(self.slips[0].message, 300)
            return verdict("fail", "other-data", f"{lead} For example, {example}", lead)
        findings = [finding("data-slip", lead)] if len(self.slips) > 1 else []
        findings += [_told(slip, submission) for slip in self.slips[:_MOST_SLIPS_TOLD]]
        return Verdict("fail", tuple(findings), slips=len(self.slips))


def _told(slip: Slip, submission: Submission) -> Finding:
    message, hint = shorten(slip.message, 300), shorten(slip.hint, 300)
    if slip.cell and (quotation := submission.where_written(slip.cell)).words:
        where = f" It is on {quotation.words}"
        return Finding("data-slip", message + where, hint + where, places=quotation.places)
    return Finding("data-slip", message, hint)
