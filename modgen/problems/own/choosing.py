"""Choose a problem's hidden tests from many draws. Use it only in a worker."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import cycle, islice, product
from random import Random

from modgen.grading.instances import ReferenceInstance
from modgen.mathprog.data import data_section
from modgen.mathprog.references.model import RefusedDataError
from modgen.problems.own.brief import HiddenTest
from modgen.problems.own.draws import DataDrawer, NoDrawError, Style, with_an_idle_label
from modgen.problems.own.mutants import mutants_of
from modgen.problems.own.patterns.pattern import Pattern
from modgen.problems.own.study import NODES_FOR_A_DRAW, Study, UnfitDataError
from modgen.programs.data import Data

SURE_TESTS = 120
_STYLES = (
    Style((2, 3)),
    Style((2, 3), is_wide=True),
    Style((3, 4)),
    Style((3, 4), is_wide=True),
    Style((3, 5), is_wide=True),
    Style((3, 5), kept=0.6),
    Style((4, 6)),
    Style((4, 7), is_wide=True),
    Style(None, kept=0.6),
    Style((2, 4), scale=Fraction(2)),
    Style((3, 5), is_wide=True, scale=Fraction(1, 4)),
    Style((3, 4), scale=Fraction(10)),
    Style((2, 4), is_skewed=True),
    Style((2, 7), is_skewed=True),
    Style((3, 6), is_wide=True, is_skewed=True),
)
_TRIES_FOR_A_TEST, _TRIES_FOR_A_DOUBT = 60, 30
_MOST_INFEASIBLE, _MOST_DOUBTFUL, _IDLE_TESTS = 8, 24, 3
_WITNESSES_OF_A_MUTANT, _DRAWS_FOR_MUTANTS = 3, 400
NO_SOLUTION = "This data allows no solution."


def size_of_data(data: Data) -> int:
    members = sum(len(subset) for family in data.sets.values() for subset in family.values())
    return members + sum(map(len, data.params.values()))


def _doubt(broken: Pattern) -> str:
    return f"In the assignment's data {broken.words}, but not in this."


class Chooser:
    def __init__(
        self, study: Study, seed: str, most_nodes: int = NODES_FOR_A_DRAW, most_trivial: int = 5
    ) -> None:
        """A trivial draw is one whose answer is all zeros."""
        self._study, self._dice, self._most_nodes = study, Random(seed), most_nodes
        self._seen = {data_section(study.model.data)}
        self._infeasible: list[ReferenceInstance] = []
        self._trivial_left = most_trivial
        self._refusals: Counter[str] = Counter()

    @property
    def commonest_refusal(self) -> str:
        """Return words that complete "most draws"."""
        return max(self._refusals, key=self._refusals.__getitem__, default="")

    def _draw(self, style: Style) -> ReferenceInstance:
        study = self._study
        try:
            data = DataDrawer(study.origins, study.patterns, style, self._dice).data(study.big_ms)
        except (NoDrawError, RefusedDataError):
            raise UnfitDataError("lack a pattern that the assignment's data has") from None
        if (text := data_section(data)) in self._seen:
            raise UnfitDataError("repeat another")
        self._seen.add(text)
        if style.unbound and style.unbound.holds(data):
            raise UnfitDataError("repeat another")
        return study.fit_for_a_test(data, self._most_nodes)

    def _with_an_optimum(self, style: Style, is_proved: bool) -> ReferenceInstance:
        instance = self._draw(style)
        if instance.rough_optima.status != "optimal":
            if not style.unbound and len(self._infeasible) < _MOST_INFEASIBLE:
                self._infeasible += [instance] if instance.best.status == "infeasible" else []
            raise UnfitDataError("allow no solution")
        if not any(instance.rough_optima.values[j] for j in instance.answer_columns):
            self._trivial_left -= 1
            if self._trivial_left < 0:
                raise UnfitDataError("have an answer that is all zeros")
        if is_proved and instance.best.status != "optimal":
            raise UnfitDataError("take too long to solve exactly")
        return instance

    def one(
        self, style: Style, tries: int = _TRIES_FOR_A_TEST, *, is_proved: bool = True
    ) -> ReferenceInstance | None:
        for _ in range(tries):
            try:
                return self._with_an_optimum(style, is_proved)
            except UnfitDataError as reason:
                self._refusals[str(reason)] += 1
        return None

    def solvable(self, *, is_proved: bool = True) -> Iterator[ReferenceInstance]:
        """Yield tests in each style by turns. A style that comes to nothing twice is dropped."""
        failures: Counter[Style] = Counter()
        for style in cycle(_STYLES):
            if all(failures[style] >= 2 for style in _STYLES):
                return
            if failures[style] < 2:
                instance = self.one(style, is_proved=is_proved)
                failures[style] = 0 if instance else failures[style] + 1
                yield from [instance] if instance else []

    def _sure(self) -> list[ReferenceInstance]:
        """After the usual draws come a few that catch a mutant which those hardly do."""
        chosen = list(islice(self.solvable(), SURE_TESTS))
        wanted = {}
        for mutant in mutants_of(self._study.assigned()):
            witnesses = islice(filter(mutant.is_caught_by, chosen), _WITNESSES_OF_A_MUTANT)
            wanted[mutant] = _WITNESSES_OF_A_MUTANT - len(list(witnesses))
        draws = self.solvable(is_proved=False)  # nearly all of the further draws are thrown away
        for _ in range(_DRAWS_FOR_MUTANTS):
            if max(wanted.values(), default=0) <= 0 or not (instance := next(draws, None)):
                break
            caught = [m for m, count in wanted.items() if count > 0 and m.is_caught_by(instance)]
            if caught and instance.best.status == "optimal":
                wanted |= {mutant: wanted[mutant] - 1 for mutant in caught}
                chosen.append(instance)
        return chosen

    def _with_idle_labels(
        self, drawn: Sequence[ReferenceInstance]
    ) -> Iterator[tuple[ReferenceInstance, str]]:
        """Such data can break several patterns at once, which no other draw does."""
        study = self._study
        for base, instance in product(study.origins.bases, drawn[2 : 2 + _IDLE_TESTS]):
            data = with_an_idle_label(study.origins, instance.data, base, self._dice)
            with contextlib.suppress(UnfitDataError, RefusedDataError):
                broken = [pattern for pattern in study.patterns if not pattern.holds(data)]
                if data == instance.data or any(pattern.is_promised for pattern in broken):
                    continue
                idle = study.fit_for_a_test(data, self._most_nodes)
                if idle.best.status == "optimal":
                    yield idle, _doubt(broken[0]) if broken else ""

    def _doubtful(self) -> Iterator[tuple[ReferenceInstance, str]]:
        unpromised = [pattern for pattern in self._study.patterns if not pattern.is_promised]
        for style in (_STYLES[k] for k in (2, 4, 0, 6, 7, 6, 2, 6, 7, 6)):
            for pattern in list(unpromised):
                unbound = replace(style, unbound=pattern)
                if instance := self.one(unbound, _TRIES_FOR_A_DOUBT):
                    yield instance, _doubt(pattern)
                elif style.is_wide:
                    unpromised.remove(pattern)

    def tests(self) -> list[HiddenTest]:
        """Return the tests, smallest first. The reference's checks vouch for infeasible data."""
        sure = self._sure()
        pairs = [(instance, "") for instance in sure]
        pairs += self._with_idle_labels(sure)
        doubt = "" if self._study.has_conditions else NO_SOLUTION
        pairs += [(instance, doubt) for instance in self._infeasible]
        pairs += islice(self._doubtful(), _MOST_DOUBTFUL)
        pairs.sort(key=lambda pair: size_of_data(pair[0].data))
        return [HiddenTest(data_section(instance.data), doubt) for instance, doubt in pairs]
