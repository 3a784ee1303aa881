"""Is the model's answer right on any data for the starter file's declarations?"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import TYPE_CHECKING

from modgen.core.numbers import show_briefly
from modgen.core.words import joined
from modgen.formats.text import shorten
from modgen.grading.findings import (
    IN_THE_MODEL,
    WITNESS_FILE,
    Finding,
    Place,
    Verdict,
    finding,
    verdict,
)
from modgen.grading.reference import Instance, Values
from modgen.grading.trial import Fault, find_fault
from modgen.languages.mathprog import starter
from modgen.languages.mathprog.binding.fixed import is_declared_refusal, size_cap
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.binding.resizing import Shape
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.models.constants import constants, enlarged
from modgen.languages.mathprog.models.model import Model
from modgen.mathprog.data import Data
from modgen.mathprog.source import parse
from modgen.mathprog.translation import TranslationError
from modgen.problems.game_data.draws import (
    ORDINARY,
    REACHES,
    SEARCHED_SIZES,
    SMALL_PAYOFFS,
    draws,
    is_trivial,
    large_payoffs,
    shrunk,
)
from modgen.problems.game_data.sources import Draw
from modgen.problems.linear.own_data import fault_on_own_data
from modgen.programs.names import family_of
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Program

if TYPE_CHECKING:
    from modgen.problems.linear.checks import AnyChecks

_MOST_DATA_SHOWN = 24
_PAYOFFS = ("A", "B")
Failure = tuple[Draw, Instance, Fault | TranslationError]


@dataclass(frozen=True)
class _Sizing:
    names: Sequence[str]
    sized: Callable[[Shape], Data]


class Examination:
    """A student's statements, run on hidden instances."""

    def __init__(self, problem: "AnyChecks", compiled: Compiled) -> None:
        self._problem, self._compiled = problem, compiled
        own = compiled.model.data if compiled.model else Data()
        self.model = Model(tuple(compiled.source.before_solve()), own)

    @cached_property
    def _own_data(self) -> Data:
        """What the data gives beyond the starter's names, and not for this game's strategies."""
        given = {one.name for one in parse(self._problem.starter).statements}

        def is_kept(name: str) -> bool:
            return not given & {one.name for one in self.model.behind([name])}

        sets, params = self.model.data.sets, self.model.data.params
        return Data(
            {name: members for name, members in sets.items() if is_kept(name)},
            {name: cells for name, cells in params.items() if is_kept(name)},
        )

    def instance(self, draw: Draw) -> Instance:
        posed = self._problem.pose(self._problem.inputs.drawn(draw, self.model.data))
        own = self._own_data.text().removeprefix("data;\n")
        return replace(posed, write_data=lambda: posed.data.removesuffix("end;\n") + own)

    def program(self, instance: Instance) -> Program:
        """GLPK leaves out a variable that no constraint uses, though it is part of the answer."""
        program = self.model.program(instance.data)
        if program.places.keys() >= set(instance.answer):
            return program
        use = parse(starter.using(instance.answer)).statements
        whole = replace(self.model, statements=self.model.statements + use).program(instance.data)
        return replace(whole, rows=whole.rows[:-1])

    def failures(self, some: Iterable[Draw]) -> Iterator[Failure]:
        for draw in some:
            instance = self.instance(draw)
            try:
                program = self.program(instance)
            except TranslationError as error:
                if not (is_trivial(draw) and is_declared_refusal(error)):
                    yield draw, instance, error
                continue
            if fault := find_fault(program, instance, search=draw.size < SEARCHED_SIZES):
                yield draw, instance, fault

    def breach(self) -> Verdict | None:
        """Of the starter file's contract."""
        text, model = self._problem.starter, self.model
        if lost := tuple(starter.lost_declarations(text, self._compiled)):
            return Verdict("review", lost)
        if fixed := starter.fixed_declaration(text, model):
            return Verdict("fail", (fixed,))
        probe = self.instance(ORDINARY[0])
        if changed := starter.changed_subscripts(text, model, probe.data, probe.answer):
            return Verdict("review", (changed,))
        inputs = self._problem.inputs
        cap = size_cap(model, _Sizing(inputs.sets, partial(inputs.sets_of_size, own=model.data)))
        return Verdict("fail", (cap,)) if cap else None

    def verdict(self, seed: str) -> Verdict:
        if breach := self.breach():
            return breach
        every = list(draws(seed, self._problem.inputs.oddities))
        message = (
            f"On {len(every)} other games, of other sizes, signs and scales, the model had an "
            "optimum, and no optimal point with a wrong answer was found."
        )
        failure = self._worst_failure([*every, *self._past_constants()])
        if failure is None:
            return verdict("pass", "formulation-holds", message)
        draw, in_range = failure[0], self.within_own_range
        if in_range(draw) == draw or any(self.failures([in_range(draw)])):
            return self._failed(*failure)
        if small := self._worst_failure(dict.fromkeys(map(in_range, every))):
            return self._failed(*small)
        return self._limited(failure)

    def _worst_failure(self, some: Iterable[Draw]) -> Failure | None:
        """The first that is more than a tolerance, or else the first."""
        slight = None
        for draw in some:
            if slight and draw in SMALL_PAYOFFS:
                continue  # on which any tolerance is large
            for failure in self.failures([draw]):
                if not _is_slight(failure[2]):
                    return failure
                slight = slight or failure
        return slight

    def _failed(self, draw: Draw, instance: Instance, fault: Fault | TranslationError) -> Verdict:
        if isinstance(fault, TranslationError):
            return self._refusal(instance, fault)
        found = Verdict("fail", (self._explained(instance, fault),))
        message = "The model is off by very little, as it would be with a deliberate tolerance."
        return found.doubted("approximate", message) if _is_slight(fault) else found

    def within_own_range(self, draw: Draw) -> Draw:
        """So that no number in its data, and no optimum, exceeds the student's own payoffs."""
        data = self.model.data
        tables = (data.numbers(name) for name in _PAYOFFS if name in data.params)
        own = max((abs(payoff) for table in tables for payoff in table.values()), default=0)
        reach = draw.reach * self._problem.inputs.drawn(draw, data).scale
        return shrunk(draw, Fraction(own) / reach) if 0 < own < reach else draw

    def _past_constants(self) -> list[Draw]:
        largest = max(constants(self.model.statements, self._own_data), default=0)
        if not REACHES[-1] / 10 < largest < REACHES[-1] ** 3:
            return []
        return large_payoffs(10 * 10 ** math.ceil(math.log10(largest)))

    def _limited(self, failure: Failure) -> Verdict:
        """For a model that is right on payoffs as large as its own, and not on all."""
        draw = failure[0]
        candidates = constants(self.model.statements, self._own_data)
        for numbers in (*([one] for one in candidates), candidates):
            relaxed = Examination(self._problem, self._compiled)
            relaxed.model = enlarged(self.model, self._own_data.params, numbers)
            if numbers and not any(relaxed.failures([draw])):
                break
        else:
            message = "It is right on payoffs as small as its own, and no constant explains that."
            return self._failed(*failure).doubted("untested", message)
        named = joined(f"{number:g}" for number in numbers)
        holds = (
            "On other games, with payoffs as large as its own, the model had an optimum, and no "
            "optimal point with a wrong answer was found."
        )
        limit = (
            f"The model's {named} is enough for this game, but in general only for payoffs and "
            f"values up to about that size. With payoffs of up to {float(draw.reach):g}, the model "
            "goes wrong. A linear program needs no such constant."
        )
        return verdict("pass", "formulation-holds", holds).adding(finding("constant-limit", limit))

    def _refusal(self, instance: Instance, error: TranslationError) -> Verdict:
        unknown = re.match(r"no value for (\w+)", error.message)
        if unknown and self._compiled.model is None:
            raise InconclusiveError(f"it needs `{unknown[1]}` from data that cannot be read")
        code = "breaks-on-other-sizes"
        hint = f"Given another game, GLPK stops at line {error.line}: {shorten(error.message)}."
        if unknown:
            code = "hard-coded-payoffs"
            hint += f" Only the starter's data is given, so the model has to compute {unknown[1]}."
        hint += self._about_own_data()
        places = (Place(IN_THE_MODEL, error.line),) if error.data_file is None else ()
        message = f"{hint}\nThe data is in {WITNESS_FILE}."
        return Verdict("fail", (Finding(code, message, hint, instance.data, places=places),))

    def _about_own_data(self) -> str:
        names = joined(f"`{name}`" for name in (*self._own_data.sets, *self._own_data.params))
        return names and f" The model's own {names} stayed as in the data that was handed in."

    def _cause(self, program: Program, instance: Instance, fault: Fault) -> str:
        """A variable's type or bounds, if the fault goes with them; or else the symptom."""
        places = program.places
        if any(program.columns[places[name]].integer for name in instance.probabilities):
            return "integer-probabilities"
        signs = {places[name]: (Fraction(0), None) for name in instance.probabilities}
        if fault.code == "unbounded" and not find_fault(program.bounded(signs), instance):
            return "negative-probability"
        shares = {family_of(name) for name in instance.probabilities}
        for family in dict.fromkeys(family_of(name) for name in places):
            own = [j for name, j in places.items() if family_of(name) == family]
            bounds = {
                end for j in own for end in (program.columns[j].lower, program.columns[j].upper)
            }
            if family in shares or bounds == {None} or any(program.columns[j].integer for j in own):
                continue
            if not find_fault(program.bounded(dict.fromkeys(own, (None, None))), instance):
                is_sign = all(program.columns[j].lower == 0 for j in own) and bounds == {0, None}
                return "nonnegative-utility" if is_sign else "needless-bound"
        return fault.code

    def _explained(self, instance: Instance, fault: Fault) -> Finding:
        right = instance.answer_at(instance.best.values)
        if fault.broken and fault.point is not None:
            seen = f"one optimal point has {_listed(fault.point)}. {fault.broken.told(fault.point)}"
        elif fault.code == "unbounded":
            seen = "the objective is unbounded, so the model gives no answer."
        else:
            seen = "the model is infeasible."
        hint = f"On another game, {seen}"
        message = f"{hint} A right answer there is {_listed(right)}.{self._about_own_data()}"
        lines = [line for line in instance.data.split("\n")[1:-2] if line]
        if len(lines) <= _MOST_DATA_SHOWN:
            shown = "".join(f"\n    {line}" for line in lines)
            message, hint = f"{message}{shown}", f"{hint}{shown}"
        is_excluded = fault.code == "no-optimum" and self._compiled.program
        return Finding(
            self._cause(self.program(instance), instance, fault),
            f"{message}\nThe data is in {WITNESS_FILE}.",
            hint,
            instance.data,
            excluded=_floats(right) if is_excluded else {},
            admitted=_floats(fault.point or {}),
            suspects=tuple(dict.fromkeys(map(family_of, instance.answer))),
        )


def _is_slight(fault: Fault | TranslationError) -> bool:
    return isinstance(fault, Fault) and fault.is_slight


def _floats(point: Values) -> dict[str, float]:
    return {name: float(value) for name, value in point.items()}


def _listed(point: Values) -> str:
    shown = [f"{name} = {show_briefly(value)}" for name, value in point.items() if value]
    if not shown:
        return "only zeros"
    return shorten(", ".join(shown), 400) + (", and the rest 0" if len(shown) < len(point) else "")


def judge_formulation(problem: "AnyChecks", binding: Binding, seed: str) -> Verdict:
    program = binding.compiled.program
    try:
        found = Examination(problem, binding.compiled).verdict(seed)
        if found.status != "pass" or not program or not (tie := problem.inputs.own_tie(binding)):
            return found
        fault = fault_on_own_data(program, problem.pose(tie.subject), tie)
        return Verdict("fail", (fault,)) if fault else found
    except InconclusiveError as doubt:
        return verdict("review", "untested", f"The model could not be tested in full: {doubt}.")
