"""Give a script's `build` an instance, and make a `Run` of what it returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from modgen.grading.running import Instance, ModelError, Run, Values
from modgen.grading.signature import MisfitError, Signature, Subscript
from modgen.languages.python.answers import Returned, WrongCountError, members_of
from modgen.languages.python.literals import assignments
from modgen.languages.python.programs import ROOM_FOR_INDICATORS, Translated
from modgen.languages.python.replies import BuiltModel, Error, Linear
from modgen.languages.python.restating import Restating
from modgen.languages.python.session import BuildError, Session
from modgen.programs.data import Data
from modgen.programs.names import Key, join_name, label_of, split_name, value_of
from modgen.programs.optimal_set import InconclusiveError

WITNESS_FILE = "counterexample.py"
_PINS = "\n\n# To see the point itself"
_SUPPORT = 11


@dataclass(frozen=True)
class PythonRun(Run):
    model: BuiltModel = field(kw_only=True)
    translated: Translated = field(kw_only=True)
    witness_file = WITNESS_FILE
    is_code = True

    @property
    def shown_data(self) -> list[str]:
        return self.data_text.split("\n")

    def restated(self, change: Restating | None, instance: Instance | None = None) -> "PythonRun":
        if change is None:
            return self
        return replace(self, program=change.applied(self, instance, self.translated.unused))

    def witness(self, point: Values, *, is_excluded: bool) -> str:
        if not point:
            return f"{self.data_text}\n"
        outcome = "infeasible" if is_excluded else "just as optimal"
        lines = [f"{_PINS}, add these constraints. The model is then {outcome}."]
        for name, value in point.items():
            family, key = split_name(name)
            member = f"[{', '.join(repr(value_of(label)) for label in key)}]" if key else ""
            lines.append(f"# {family}{member} == {value}")
        return self.data_text + "\n".join([*lines, ""])


class _OwnData(NamedTuple):
    name: str
    data: Data
    answer: Sequence[str]


def _by_own_labels(returned: Returned) -> dict[Key, Linear]:
    return {tuple(map(label_of, key)): member for key, member in returned.items()}


def _answer(
    signature: Signature, model: BuiltModel, data: Data, known: Sequence[str] | None
) -> tuple[dict[str, Linear], dict[str, str]]:
    """Return the answer's members by the student's names, and the problem's names for those."""
    if len(model.answer) < len(signature.results):
        raise MisfitError(f"returns {len(model.answer) + 1} things, which is too few")
    members, columns = {}, {}
    for result, listed in zip(signature.results, model.answer, strict=False):
        keys = [key for family, key in map(split_name, known or ()) if family == result]
        axes, by_position = signature.axes(result, data, keys), signature.is_by_position
        if by_position or keys:
            found = members_of(result, dict(listed), axes, keys, by_position)
        else:
            found = _by_own_labels(dict(listed)) if known is None else {}
        for key in dict.fromkeys([*keys, *found]):
            shown: list[Subscript] = list(key)
            if by_position:
                shown = [axis.subscripts[label] for axis, label in zip(axes, key, strict=True)]
            students_name = join_name(result, tuple(map(str, shown)))
            columns[join_name(result, key)] = students_name
            members[students_name] = found.get(key, ([], 0.0))
    return members, columns


class ScriptRunner:
    """A runner that calls a script's `build` on each instance. It is a `GameRunner` too."""

    only_shape, support_to_try = None, _SUPPORT

    def __init__(
        self, session: Session, text: str | None = None, room: float = ROOM_FOR_INDICATORS
    ) -> None:
        """An edited `text` takes the place of the script's own."""
        self._session, self._room = session, room
        self._source = session.source if text is None else replace(session.source, text=text)
        self.has_indicators = False
        self.fixed_answers: list[bool] = []
        """For each run, this says whether the model merely stated its answer."""

    def _as_run(
        self, model: BuiltModel, data: Data, known: Sequence[str] | None, text: str
    ) -> PythonRun:
        session = self._session
        members, columns = _answer(session.signature, model, data, known)
        translated = Translated(model, members, self._source, session.file, self._room)
        self.has_indicators |= bool(model.switches)
        self.fixed_answers.append(translated.is_fixed(members))
        return PythonRun(translated.program, columns, text, model=model, translated=translated)

    def _text_of(self, instance: Instance) -> str:
        signature = self._session.signature
        text = f"{assignments(signature.values_of(instance.data))}\n{signature.call}"
        self._session.instances[text] = instance
        return text

    def on_own_data(self, place: int, data: Data, known: Sequence[str] | None) -> PythonRun:
        """`build` gets the script's own objects. This may raise `BuildError`."""
        text = self._text_of(_OwnData("your data", data, known or ()))
        try:
            return self._as_run(self._session.build(place, self._source), data, known, text)
        except MisfitError as misfit:
            raise BuildError(Error("", str(misfit), ("", 0), "contract")) from None

    def run(self, instance: Instance, *, lenient: bool = False) -> PythonRun:
        session, code = self._session, "breaks-on-other-sizes"
        values, text = session.signature.values_of(instance.data), self._text_of(instance)
        try:
            model = session.build(values, self._source)
            run = self._as_run(model, instance.data, instance.answer, text)
            return run.restated(session.restating, instance)
        except MisfitError as misfit:
            error = Error("", str(misfit), ("", 0), "contract")
            code = "hard-coded-size" if isinstance(misfit, WrongCountError) else code
        except BuildError as stop:
            error = stop.error
        found = session.told(error, code, f"Given {instance.name}, ")
        if not error.is_the_students:
            reason = found.message.partition(", ")[2].partition("\n")[0]
            raise InconclusiveError(reason.removesuffix("."))
        message = f"{found.message}\nThe data is in {WITNESS_FILE}."
        found = replace(found, message=message, witness=f"{text}\n", witness_file=WITNESS_FILE)
        statement = self._source.line(error.place[1]).lstrip()
        is_declared = statement.startswith(("assert ", "raise ")) and "NotImpl" not in error.kind
        reason = f"{error.kind} {error.message}".strip()
        raise ModelError(found, error.place[1], reason, is_declared=is_declared, is_certain=True)

    def run_again(self, text: str) -> PythonRun:
        """`text` is the data of an earlier run of this script, or its witness."""
        return self.run(self._session.instances[text.partition(_PINS)[0].removesuffix("\n")])
