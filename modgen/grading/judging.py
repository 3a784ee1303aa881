"""From a student's files to verdicts: choose what to judge, and keep the parts independent.

This runs in a worker. Verdicts are sent as they are reached, so a crash loses only the rest.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from modgen.core.files import digest
from modgen.games.tree import Game
from modgen.grading.collecting import Collection
from modgen.grading.compiling import compile_model
from modgen.grading.findings import PARTS, Chosen, Finding, Traces, Verdict, finding, verdict
from modgen.grading.nash.claims import claim_of
from modgen.grading.nash.examination import Examination, judge_equilibrium
from modgen.grading.reproducing import Reproduction
from modgen.grading.sorting import Sorted, Text, sort_files
from modgen.mathprog.names import canonical
from modgen.mathprog.outputs import Output, read_output
from modgen.mathprog.printed import numbers_in
from modgen.mathprog.source import parse

_MAX_CANDIDATES = 6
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


def _outputs(files: Sorted) -> dict[str, Output]:
    """Solver outputs with values; failing those, any text with numbers; failing that, bare logs."""
    solvers = {file.name: read_output(file.text) for file in files.outputs[:_MAX_CANDIDATES]}
    texts = {file.name: read_output(file.text) for file in files.notes[:_MAX_CANDIDATES]}

    def has_fractions(output: Output) -> bool:
        return any(
            not number.value.is_integer() for number in numbers_in("\n".join(output.free_lines))
        )

    telling = {
        name: o
        for name, o in solvers.items()
        if o.columns or o.outcome not in ("optimal", "stopped") or has_fractions(o)
    }
    named_out = {name: o for name, o in texts.items() if name.lower().endswith(".out")}
    loose = [file for file in files.notes[:_MAX_CANDIDATES] if has_fractions(texts[file.name])]
    if telling or len(named_out) == 1 or not loose:
        return telling or named_out or solvers
    # Several such files are parts of one answer, as when each player has their own.
    return {
        (" and ").join(file.name for file in loose): read_output(
            "\n".join(file.text for file in loose)
        )
    }


def _examinations(
    game: Game, model: Text, data: list[Text]
) -> list[tuple[list[Text], Examination]]:
    """One for each choice of data that gives a different program."""
    choices: list[list[Text]] = [[]] if parse(model.text).data or not data else []
    choices += [[file] for file in data[:_MAX_CANDIDATES]] + ([data] if len(data) > 1 else [])
    compiled = [(choice, compile_model(model, choice)) for choice in choices]
    running = [pair for pair in compiled if pair[1].program] or compiled[:1]
    distinct = [
        pair
        for k, pair in enumerate(running)
        if all(pair[1].program != other.program for _, other in running[:k])
    ]
    return [(choice, Examination(game, model, choice, one)) for choice, one in distinct]


def _choose_data(
    candidates: list[tuple[list[Text], Examination]], outputs: dict[str, Output]
) -> list[tuple[list[Text], Examination]]:
    """Drop practice games, and then data that no output came from."""

    def is_this_game(exam: Examination) -> bool:
        return bool(
            exam.matched
            and exam.matched.reading.tables[0].size >= min(6, exam.matched.table.numerators[0].size)
            and exam.matched.alignment.agreement >= 0.5
        )

    def was_run(exam: Examination) -> bool:
        return any(exam.reproduce(output).verdict.status == "pass" for output in outputs.values())

    for test in (is_this_game, was_run):
        if len(candidates) > 1:
            candidates = [pair for pair in candidates if test(pair[1])] or candidates
    return candidates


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


def judge_files(game: Game, collection: Collection) -> Iterator[Event]:
    files = sort_files(collection.files)
    unread, outputs = files.documents + collection.skipped, _outputs(files)
    notes = [finding("file-skipped", sentence) for sentence in unread]
    yield Chosen(tuple(model.name for model in files.models), tuple(outputs), tuple(notes))
    if not files.models:
        yield from ((part, _absent("model", unread)) for part in PARTS if part != "equilibrium")
        alone = (
            _guarded(
                lambda: _agreed({name: judge_equilibrium(game, o) for name, o in outputs.items()})
            )
            if outputs
            else None
        )
        yield "equilibrium", alone or _absent("output", unread)
        return
    model = files.models[0]
    candidates = (
        []
        if len(files.models) > 1
        else _choose_data(_examinations(game, model, files.data), outputs)
    )
    if len(candidates) != 1:
        names = [choice[0].name if choice else model.name for choice, _ in candidates] or [
            m.name for m in files.models
        ]
        message = (
            f"There are rival {'data sets' if candidates else 'models'} ({', '.join(names)}), and "
            "the grader does not guess which one is meant."
        )
        yield from ((part, verdict("review", "rival-models", message)) for part in PARTS)
        return
    data, exam = candidates[0]
    notes += [note for file in (model, *data) for note in file.notes]
    traces = _traces(model, exam, outputs, files)
    yield Chosen(tuple(file.name for file in (model, *data)), tuple(outputs), tuple(notes), traces)
    if not outputs:
        yield from ((part, _absent("output", unread)) for part in ("equilibrium", "reproducible"))
    yield "normal_form", (normal_form := _guarded(exam.normal_form))
    yield "formulation", (formulation := _guarded(exam.formulation))
    if outputs:
        yield from _judge_outputs(exam, outputs, (normal_form, formulation))
