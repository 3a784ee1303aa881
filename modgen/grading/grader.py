"""From a student's files to verdicts, with the parts kept independent.

This runs in a worker. Verdicts are sent as they are reached, so a crash loses only the rest.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from modgen.core.files import digest
from modgen.formats.text import decode
from modgen.games.tree import Game
from modgen.grading.files.collection import Collection
from modgen.grading.files.kinds import Files, Text, sort_files
from modgen.grading.files.leftovers import Leftovers
from modgen.grading.files.selection import choose_data, choose_models, choose_outputs
from modgen.grading.findings import PARTS, Chosen, Finding, Traces, Verdict, verdict
from modgen.grading.parts.answer import claim_of
from modgen.grading.parts.reproducible import Reproduction
from modgen.grading.policy import Examination, judge_equilibrium
from modgen.mathprog.names import canonical
from modgen.mathprog.outputs.reader import Output

_MAX_TRACED_NUMBERS = 40

decode(b"loads the library here, once, and not in each submission's fork")


Event = Chosen | tuple[str, Verdict]


def _guarded(judge: Callable[[], Verdict]) -> Verdict:
    try:
        return judge()
    except MemoryError:
        raise
    except Exception as error:
        message = (
            f"The grader failed on this part ({type(error).__name__}: {error}). That is not the "
            "student's fault."
        )
        return verdict("review", "grader-fault", message)


def _agreed(verdicts: dict[str, Verdict]) -> Verdict:
    """An output that was not understood may be the right one, so it stands against a fail."""
    statuses = {one.status for one in verdicts.values()}
    telling = ("pass", "fail") if "pass" in statuses else ("fail", "review")
    decided = {name: one for name, one in verdicts.items() if one.status in telling} or verdicts
    if len({one.status for one in decided.values()}) == 1:
        return next(iter(decided.values()))
    listing = ", ".join(f"{name}: {one.status}" for name, one in decided.items())
    return verdict(
        "review", "rival-outputs", "Several outputs were handed in, and they differ."
    ).adding(Finding("rival-outputs", f"Each on its own: {listing}.", "Hand in one output."))


def _absent(what: str) -> Verdict:
    return verdict("missing", f"no-{what}", f"No {what} was handed in.")


def _judge_outputs(
    exam: Examination, outputs: dict[str, Output], others: Sequence[Verdict]
) -> Iterator[Event]:
    runs: dict[str, Reproduction] = {}

    def reproducible() -> Verdict:
        runs.update({name: exam.reproduce(output) for name, output in outputs.items()})
        # Beside an output of this game, one of a practice game is no rival.
        if any(run.verdict.status == "pass" for run in runs.values()):
            for name in [name for name, run in runs.items() if run.other_game]:
                del runs[name]
        return _agreed({name: run.verdict for name, run in runs.items()})

    def equilibrium() -> Verdict:
        return _agreed(
            {name: exam.equilibrium(outputs[name], runs[name], others) for name in runs or outputs}
        )

    yield "reproducible", _guarded(reproducible)
    yield "equilibrium", _guarded(equilibrium)


def _traces(model: Text, exam: Examination, outputs: dict[str, Output], files: Files) -> Traces:
    def of(words: Iterable[str]) -> str:
        joined = " ".join(words)
        return joined and digest(joined.encode(errors="replace"))[:16]

    output, program = next(iter(outputs.values()), Output()), exam.compiled.program
    texts = (file.text for file in files.outputs + files.notes if file.name in outputs)
    shares = {round(n.value, 6) for n in claim_of(output, None, None).numbers if n.value < 1}
    return Traces(
        of(model.text.split()),
        of(next(texts, "").split()),
        of(sorted(canonical(column.name) for column in program.columns) if program else ()),
        of(sorted(map(canonical, output.columns))),
        tuple(sorted(shares)[:_MAX_TRACED_NUMBERS]),
    )


def _rivals(what: str, names: Iterable[str]) -> Iterator[Event]:
    message = (
        f"There are rival {what} ({', '.join(names)}), and the grader does not guess which one is "
        "meant."
    )
    return ((part, verdict("review", "rival-models", message)) for part in PARTS)


def _without_a_model(game: Game, outputs: dict[str, Output]) -> Iterator[Event]:
    def equilibrium() -> Verdict:
        return _agreed({name: judge_equilibrium(game, output) for name, output in outputs.items()})

    yield from ((part, _absent("model")) for part in PARTS if part != "equilibrium")
    yield "equilibrium", _guarded(equilibrium) if outputs else _absent("output")


def _judge(game: Game, seed: str, files: Files) -> Iterator[Event]:
    outputs, models = choose_outputs(files), choose_models(files)
    yield Chosen(tuple(model.name for model in models), tuple(outputs))
    if not models:
        yield from _without_a_model(game, outputs)
        return
    if len(models) > 1:
        yield from _rivals("models", (model.name for model in models))
        return
    candidates = choose_data(game, seed, models[0], files.data, outputs)
    if len(candidates) > 1:
        yield from _rivals("data sets", ([*one.data, one.model][0].name for one in candidates))
        return
    used, exam = (models[0], *candidates[0].data), candidates[0].exam
    notes = tuple(note for file in used for note in file.notes)
    traces = _traces(models[0], exam, outputs, files)
    yield Chosen(tuple(file.name for file in used), tuple(outputs), notes, traces)
    if not outputs:
        yield from ((part, _absent("output")) for part in ("equilibrium", "reproducible"))
    yield "normal_form", (normal_form := _guarded(exam.normal_form))
    yield "formulation", (formulation := _guarded(exam.formulation))
    if outputs:
        yield from _judge_outputs(exam, outputs, (normal_form, formulation))


def judge_files(game: Game, collection: Collection, seed: str) -> Iterator[Event]:
    files = sort_files(collection.files)
    leftovers = Leftovers(collection, files, Chosen())
    for event in _judge(game, seed, files):
        if isinstance(event, Chosen):
            leftovers = Leftovers(collection, files, event)
            yield replace(event, notes=(*leftovers.notes(), *event.notes))
        else:
            yield event[0], leftovers.unless_elsewhere(event[1])
