"""Among several files that could be the model, the data or the output, find the ones meant."""

from dataclasses import dataclass

from modgen.games.tree import Game
from modgen.grading.files.kinds import JOINER, Files, Text
from modgen.grading.models.compiling import compile_model
from modgen.grading.policy import Examination
from modgen.mathprog.outputs.printed import numbers_in
from modgen.mathprog.outputs.reader import Output, read_output
from modgen.mathprog.source import parse

_MAX_CANDIDATES = 6


@dataclass(frozen=True)
class Candidate:
    """A model with one choice of data files, which is empty if it uses its own data section."""

    model: Text
    data: list[Text]
    exam: Examination


def _has_fractions(output: Output) -> bool:
    numbers = numbers_in("\n".join(output.free_lines))
    return any(not number.value.is_integer() for number in numbers)


def choose_outputs(files: Files) -> dict[str, Output]:
    """Solver outputs with values; failing those, any text with numbers; failing that, bare logs."""
    notes = files.notes
    solvers = {file.name: read_output(file.text) for file in files.outputs}
    texts = {file.name: read_output(file.text) for file in notes}
    telling = {
        name: output
        for name, output in solvers.items()
        if output.columns or output.outcome not in ("optimal", "stopped") or _has_fractions(output)
    }
    named_out = {name: output for name, output in texts.items() if name.lower().endswith(".out")}
    loose = [file for file in notes if _has_fractions(texts[file.name])]
    if telling or len(named_out) == 1 or not loose:
        return telling or named_out or solvers
    # Several such files are parts of one answer, as when each player has their own.
    together = read_output("\n".join(file.text for file in loose))
    return {JOINER.join(file.name for file in loose): together}


def choose_models(files: Files) -> list[Text]:
    """Beside a `.mod` file, a write-up that quotes some MathProg is no rival."""
    named = [model for model in files.models if model.name.lower().endswith(".mod")]
    if not named or len(files.models) > _MAX_CANDIDATES:
        return files.models
    others = [model for model in files.models if model not in named]
    return named + [model for model in others if compile_model(model, []).trouble != "syntax"]


def _distinct_candidates(game: Game, seed: str, model: Text, data: list[Text]) -> list[Candidate]:
    choices: list[list[Text]] = [[]] if parse(model.text).data or not data else []
    choices += [[file] for file in data] + ([data] if len(data) > 1 else [])
    every = [
        Candidate(
            model, choice, Examination(game, seed, model, choice, compile_model(model, choice))
        )
        for choice in choices
    ]
    programs = [one.exam.compiled.program for one in every]
    running = [
        one for k, one in enumerate(every) if programs[k] and programs[k] not in programs[:k]
    ]
    return running or every[:1]


def choose_data(
    game: Game, seed: str, model: Text, data: list[Text], outputs: dict[str, Output]
) -> list[Candidate]:
    """Drop practice games, and then data that no output came from."""

    def is_this_game(exam: Examination) -> bool:
        if not exam.matched:
            return False
        cells, true_cells = (
            exam.matched.reading.tables[0].size,
            exam.matched.table.numerators[0].size,
        )
        return cells >= min(6, true_cells) and exam.matched.alignment.agreement >= 0.5

    def was_run(exam: Examination) -> bool:
        return any(exam.reproduce(output).verdict.status == "pass" for output in outputs.values())

    candidates = _distinct_candidates(game, seed, model, data)
    for test in (is_this_game, was_run):
        if len(candidates) > 1:
            candidates = [one for one in candidates if test(one.exam)] or candidates
    return candidates
