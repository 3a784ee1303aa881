"""`modgen generate`."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Argument, Option

from modgen.cli import console
from modgen.cli.flags import Force
from modgen.cli.options import (
    Form,
    GameOptions,
    ObjectiveName,
    OutputDir,
    TimeLimit,
    load,
    takes_game_options,
)
from modgen.core.errors import InputError
from modgen.core.files import OutputFolder
from modgen.course.shipped import is_assignment
from modgen.problems import DEFAULT_PROBLEM

if TYPE_CHECKING:
    from modgen.problems.setting.exercise import GenerateRequest


class _Outcome(NamedTuple):
    written: list[str]
    remarks: list[str]
    warnings: list[str]
    kept: dict[Path, Path]


def _write(files: Mapping[str, str], folder: OutputFolder) -> list[str]:
    return [str(folder.write(name, content)) for name, content in files.items()]


def _for_a_game(
    name: str, options: GameOptions, request: "GenerateRequest", language: str, *, force: bool
) -> _Outcome:
    from modgen.course.game_names import default_stem
    from modgen.languages import language_named
    from modgen.problems.setting.exercise import load_exercise

    game = load(name, options)
    request = replace(request, stem=default_stem(game, Path(name).stem))
    languages = [language_named(language)]
    reference = load_exercise(DEFAULT_PROBLEM).solution(game, request, game.title, languages)
    folder, warnings = OutputFolder(request.folder, force=force), list(reference.warnings)
    if is_assignment(name):
        warnings.append(
            f"With options, {name} is a game, which has no handout. For one, run "
            f"`modgen init --from {name}` and set the options in that file."
        )
    return _Outcome(_write(reference.files, folder), reference.remarks, warnings, folder.kept)


def _for_a_homework(name: str, request: "GenerateRequest", *, force: bool) -> _Outcome:
    from modgen.course.delivery.handouts import write_handout_delivery
    from modgen.course.documents.handouts import write_documents
    from modgen.course.homework import load_homework
    from modgen.course.twists import idle_twists
    from modgen.course.variants.dealing import with_answers

    homework, output = load_homework(name), request.folder
    references, manifests, remarks, warnings = {}, {}, [], []
    for key, assignment in homework.problems.items():
        scenario = assignment.scenario_to_set()
        if manifest := assignment.manifest_to_set():
            manifests[key] = with_answers(assignment, assignment.corrected(manifest))
            warnings.append(assignment.departure_from(manifest))
            remarks.append(
                f"Students get the variants in {assignment.manifest_path}. The assignment's own "
                f"{assignment.exercise.scenario_word} sets only the reference files and the key."
            )
        references[key] = assignment.exercise.solution(
            scenario,
            replace(request, stem=assignment.settings.stem),
            assignment.settings.title,
            assignment.settings.languages,
        )
        warnings += [*references[key].warnings, *idle_twists(assignment)]
    folder = OutputFolder(output, force=force)
    written = [
        line for reference in references.values() for line in _write(reference.files, folder)
    ]
    models = {key: reference.solution for key, reference in references.items()}
    documents = write_documents(
        homework, manifests, models, request.objective, folder, request.progress
    )
    in_moodle = {
        k: number
        for variants in manifests.values()
        for k, number in variants.moodle_numbers.items()
    }
    paths, unreached = write_handout_delivery(documents.personal, in_moodle, folder)
    if manifests:
        remarks.append(f"Each handout in {output / 'personal'} is for its own student alone.")
    remarks.append(
        f"Only {output / 'student'} is for the whole class. Everything else gives answers away."
    )
    return _Outcome(
        [*written, *documents.lines, *map(str, paths)],
        [*remarks, *(remark for reference in references.values() for remark in reference.remarks)],
        [*warnings, *documents.warnings, *unreached],
        folder.kept,
    )


@takes_game_options
def generate(
    assignment: Annotated[
        str, Argument(metavar="ASSIGNMENT|GAME", help="An assignment, or any game.")
    ],
    output: OutputDir = Path(),
    form: Form = None,
    objective: ObjectiveName = None,
    eliminate: Annotated[
        bool, Option("--eliminate", help="Write only what iterated weak dominance leaves.")
    ] = False,
    language: Annotated[
        str | None, Option(metavar="NAME", help="For a game, `python` adds a script in PuLP.")
    ] = None,
    time_limit: TimeLimit = None,
    force: Force = False,
    *,
    options: GameOptions,
) -> None:
    """Write the reference model and its solution; for an assignment, also its handout and key."""
    from modgen.problems.setting.exercise import GenerateRequest

    # `kuhn` names both a game and an assignment, and only the game takes options.
    is_assigned = is_assignment(assignment) and not options
    if language and is_assigned and assignment.lower().endswith(".toml"):
        raise InputError(
            f'An assignment names its own language. Put language = "{language}" in the [problem] '
            f"section of {assignment}."
        )
    is_assigned = is_assigned and not language
    with console.progress() as progress:
        request = GenerateRequest(
            "", output, is_assigned, form, objective, eliminate, time_limit, progress
        )
        if is_assigned:
            outcome = _for_a_homework(assignment, request, force=force)
        else:
            outcome = _for_a_game(assignment, options, request, language or "mathprog", force=force)
    for line in outcome.written:
        console.say(f"Wrote {line}")
    for remark in outcome.remarks:
        console.say(remark)
    for warning in filter(None, outcome.warnings):
        console.warn(warning)
    console.report_kept_edits(outcome.kept)
