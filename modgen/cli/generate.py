"""`modgen generate`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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

if TYPE_CHECKING:
    from modgen.equilibria.search import Progress
    from modgen.problems.nash.reference_files import Reference


def _nash_files(
    reference: "Reference",
    stem: str,
    output: Path,
    time_limit: float | None,
    progress: "Progress",
    *,
    is_assigned: bool,
) -> tuple[dict[str, str], str, list[str]]:
    """Also the model that answers the handout, and warnings."""
    files = reference.files(stem, time_limit, progress)
    model, solves_handout = f"{stem}.mod", reference.form == "normal" and not reference.eliminate
    progress("Trying the model in GLPK")
    warnings = [reference.warning_for_students()] if is_assigned else []
    if not is_assigned or not solves_handout or reference.objective:
        warnings.append(reference.warning(stem))
    if solves_handout or not is_assigned:
        return files, files[model], warnings
    whole = replace(reference, form="normal", eliminate=False).files(stem, time_limit, progress)
    files |= {f"instructor/solution/{name}": whole[name] for name in (model, f"{stem}.out")}
    warnings.append(
        f"The handout asks for the whole normal form, so {output / stem}.mod does not answer it. "
        "The files in instructor/solution do."
    )
    return files, whole[model], warnings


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
    time_limit: TimeLimit = None,
    force: Force = False,
    *,
    options: GameOptions,
) -> None:
    """Write the reference model and its solution; for an assignment, also its handout and key."""
    from modgen.core.files import OutputFolder
    from modgen.course.assignment import load_assignment
    from modgen.course.shipped import is_assignment
    from modgen.equilibria.solving import check_form
    from modgen.games.families import refuse_options
    from modgen.problems.nash.reference_files import Reference, default_stem

    # `kuhn` names both a game and an assignment, and only the game takes options.
    chosen = load_assignment(assignment) if is_assignment(assignment) and not options else None
    game = chosen.game_to_set() if chosen else load(assignment, options)
    manifest = chosen.manifest_to_set() if chosen else None
    linear = chosen.settings.problem.linear if chosen else None
    departure = chosen.departure_from(manifest) if chosen and manifest else ""
    with console.progress() as progress:
        if chosen and linear:
            from modgen.course.documents.starters import Posed

            flags = {"--form": form, "--objective": objective, "--eliminate": eliminate}
            refuse_options(f"The {linear.name} problem", {k: v for k, v in flags.items() if v})
            files, warnings = Posed(chosen.settings, linear, game).reference_files(time_limit)
            model, remarks = "", []
        else:
            stem = (
                chosen.settings.file_stem if chosen else default_stem(game, Path(assignment).stem)
            )
            reference = Reference(game, check_form(form or "normal"), objective, eliminate)
            files, model, warnings = _nash_files(
                reference, stem, output, time_limit, progress, is_assigned=bool(chosen)
            )
            remarks = reference.remarks
        folder = OutputFolder(output, force=force)
        written = [str(folder.write(name, content)) for name, content in files.items()]
        warnings.append(departure)
        if chosen:
            from modgen.course.delivery.handouts import write_handout_delivery
            from modgen.course.documents.handouts import write_documents

            documents = write_documents(chosen, manifest, model, objective, folder, progress)
            in_moodle = manifest.moodle_numbers if manifest else {}
            paths, unreached = write_handout_delivery(documents.personal, in_moodle, folder)
            written += [*documents.lines, *map(str, paths)]
            warnings += [*documents.warnings, *unreached]
        elif is_assignment(assignment):
            warnings.append(
                f"With options, {assignment} is a game, which has no handout. For one, run "
                f"`modgen init --from {assignment}` and set the options in that file."
            )
    for line in written:
        console.say(f"Wrote {line}")
    if chosen and manifest:
        console.say(
            f"Students get the games in {chosen.manifest_path}. [game] sets only the reference "
            "files and the key."
        )
        console.say(f"Each handout in {output / 'personal'} is for its own student alone.")
    if chosen:
        console.say(
            f"Only {output / 'student'} is for the whole class. Everything else gives answers away."
        )
    for remark in remarks:
        console.say(remark)
    for warning in filter(None, warnings):
        console.warn(warning)
    console.report_kept_edits(folder.kept)
