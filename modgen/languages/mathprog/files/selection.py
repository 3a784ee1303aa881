"""Among several files that could be the model or the output, find the ones meant."""

import re
from collections.abc import Iterable

from modgen.core.files import digest
from modgen.core.printed import numbers_in
from modgen.grading.findings import Chosen, Traces
from modgen.languages.mathprog.files.kinds import JOINER, Files, Text
from modgen.languages.mathprog.models.compiling import Compiled, compile_model
from modgen.mathprog.outputs.reader import read_output
from modgen.mathprog.source import Source, parse
from modgen.programs.names import canonical, family_of
from modgen.programs.output import Output

_MOST_MODELS_TRIED, _MOST_NUMBERS_TRACED = 6, 40
_WORD = re.compile(r"[A-Za-z]+")


def _has_fractions(output: Output) -> bool:
    numbers = numbers_in("\n".join(output.free_lines))
    return any(not number.value.is_integer() for number in numbers)


def _may_be_printed(output: Output, files: Files) -> bool:
    """Whether it is numbers, and mostly words that a model which prints has too."""
    texts = [file.text for file in files.models if parse(file.text).prints]
    code = " ".join([*texts, *(file.text for file in files.data)])
    known = set(_WORD.findall(re.sub(r"\\[nt]", " ", code)))
    lines = [line for line in output.free_lines if known.issuperset(_WORD.findall(line))]
    has_numbers = any(map(numbers_in, lines))
    return bool(texts) and has_numbers and 2 * len(lines) > len(output.free_lines)


def select_outputs(files: Files) -> dict[str, Output]:
    """Solver outputs with values; failing those, any text with numbers; failing that, bare logs."""
    solvers = {file.name: read_output(file.text) for file in files.outputs}
    texts = {file.name: read_output(file.text) for file in files.notes}
    telling = {
        name: output
        for name, output in solvers.items()
        if output.columns or output.outcome not in ("optimal", "stopped") or _has_fractions(output)
    }
    named_out = {name: output for name, output in texts.items() if name.lower().endswith(".out")}
    loose = [file for file in files.notes if _has_fractions(texts[file.name])]
    if not loose and not telling:  # a pure strategy has no fractions
        loose = [file for file in files.notes if _may_be_printed(texts[file.name], files)]
    if telling or len(named_out) == 1 or not loose:
        return telling or named_out or solvers
    # Several such files are parts of one answer, as when each player has their own.
    together = read_output("\n".join(file.text for file in loose))
    return {JOINER.join(file.name for file in loose): together}


def select_models(files: Files) -> list[Text]:
    """Beside a `.mod` file, a write-up that quotes some MathProg is no rival."""
    named = [model for model in files.models if model.name.lower().endswith(".mod")]
    if not named or len(files.models) > _MOST_MODELS_TRIED:
        return files.models
    others = [model for model in files.models if model not in named]
    return named + [model for model in others if compile_model(model, []).trouble != "syntax"]


def _trace(words: Iterable[str]) -> str:
    joined = " ".join(words)
    return digest(joined.encode(errors="replace"))[:16] if joined else ""


def trace_of_statements(source: Source) -> str:
    kept = [s for s in source.before_solve() if s.kind in ("set", "param", "var", "constraint")]
    numbered = {statement.name: f"#{k}" for k, statement in enumerate(kept)}
    return _trace(numbered.get(word, word) for statement in kept for word in statement.words)


def chosen_files(files: Files, compiled: Compiled, outputs: dict[str, Output]) -> Chosen:
    used = (compiled.file, *compiled.data_files)
    output = next(iter(outputs.values()), Output())
    texts = [file.text for file in files.outputs + files.notes if file.name in outputs]
    columns = compiled.program.columns if compiled.program else []
    shares = sorted({round(n.value, 6) for n in output.shares() if n.value < 1})
    declared = {variable.name for variable in compiled.source.of_kind("var")}
    traces = Traces(
        model=_trace(compiled.file.text.split()),
        output=_trace(texts[0].split() if texts else ()),
        model_variables=_trace(sorted(canonical(column.name) for column in columns)),
        output_variables=_trace(sorted(map(canonical, output.columns))),
        probabilities=tuple(shares[:_MOST_NUMBERS_TRACED]),
        statements=trace_of_statements(compiled.source),
        declares_outputs_variables=declared >= {family_of(canonical(n)) for n in output.columns},
    )
    notes = tuple(note for file in used for note in file.notes)
    return Chosen(tuple(file.name for file in used), tuple(outputs), notes, traces)
