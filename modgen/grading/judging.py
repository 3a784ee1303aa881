"""From a student's files to verdicts, with the parts kept independent.

This runs in a worker. Verdicts are sent as they are reached, so a crash loses only the rest.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from modgen.core.files import digest
from modgen.games.tree import Game
from modgen.grading.choosing import choose_data, choose_models, choose_outputs
from modgen.grading.collecting import Collection
from modgen.grading.findings import PARTS, Chosen, Finding, Traces, Verdict, finding, verdict
from modgen.grading.nash.claims import claim_of
from modgen.grading.nash.examination import Examination, judge_equilibrium
from modgen.grading.reproducing import Reproduction
from modgen.grading.sorting import Sorted, Text, sort_files
from modgen.mathprog.names import canonical
from modgen.mathprog.outputs import Output

_MAX_TRACED_NUMBERS = 40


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


def _absent(what: str, unread: Sequence[str]) -> Verdict:
    if unread:
        return verdict(
            "review",
            "unreadable-file",
            " ".join([f"No {what} was found in plain text.", *unread[:5]]),
        )
    return verdict("missing", f"no-{what}", f"No {what} was handed in.")


def _agreed(verdicts: dict[str, Verdict]) -> Verdict:
    decided = {
        name: one for name, one in verdicts.items() if one.status in ("pass", "fail")
    } or verdicts
    if len({one.status for one in decided.values()}) == 1:
        return next(iter(decided.values()))
    listing = ", ".join(f"{name} would {one.status}" for name, one in decided.items())
    return verdict(
        "review", "rival-outputs", "Several outputs were handed in, and they differ."
    ).adding(Finding("rival-outputs", f"On its own, {listing}.", "Hand in one output."))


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


def _traces(model: Text, exam: Examination, outputs: dict[str, Output], files: Sorted) -> Traces:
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


def _without_a_model(
    game: Game, outputs: dict[str, Output], unread: Sequence[str]
) -> Iterator[Event]:
    def equilibrium() -> Verdict:
        return _agreed({name: judge_equilibrium(game, output) for name, output in outputs.items()})

    yield from ((part, _absent("model", unread)) for part in PARTS if part != "equilibrium")
    yield "equilibrium", _guarded(equilibrium) if outputs else _absent("output", unread)


def judge_files(game: Game, collection: Collection) -> Iterator[Event]:
    files = sort_files(collection.files)
    unread, outputs = files.documents + collection.skipped, choose_outputs(files)
    notes = [finding("file-skipped", sentence) for sentence in unread]
    yield Chosen(tuple(model.name for model in files.models), tuple(outputs), tuple(notes))
    models = choose_models(files)
    if len(models) != 1:
        yield from (
            _rivals("models", (m.name for m in models))
            if models
            else _without_a_model(game, outputs, unread)
        )
        return
    candidates = choose_data(game, models[0], files.data, outputs)
    if len(candidates) > 1:
        yield from _rivals("data sets", ([*one.data, one.model][0].name for one in candidates))
        return
    used, exam = (models[0], *candidates[0].data), candidates[0].exam
    notes += [note for file in used for note in file.notes]
    traces = _traces(models[0], exam, outputs, files)
    yield Chosen(tuple(file.name for file in used), tuple(outputs), tuple(notes), traces)
    if not outputs:
        yield from ((part, _absent("output", unread)) for part in ("equilibrium", "reproducible"))
    yield "normal_form", (normal_form := _guarded(exam.normal_form))
    yield "formulation", (formulation := _guarded(exam.formulation))
    if outputs:
        yield from _judge_outputs(exam, outputs, (normal_form, formulation))
