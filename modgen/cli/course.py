"""`modgen init`, `modgen variants` and `modgen gradescope`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from modgen.cli import console
from modgen.cli.flags import Force
from modgen.cli.options import SHIPPED, AssignmentName, Encoding
from modgen.core.errors import InputError


def _list_shipped() -> None:
    from modgen.course.assignment import load_assignment
    from modgen.course.shipped import shipped_assignments
    from modgen.problems import PROBLEMS

    every = {name: load_assignment(name).settings for name in shipped_assignments()}
    rows = [(name, settings.problem.name, settings.title) for name, settings in every.items()]
    rows.sort(key=lambda row: PROBLEMS.index(row[1]))
    console.table(["Assignment", "Problem", "Title"], rows, labels=3)
    console.say("To start from one: modgen init --from NAME")


def init(
    file: Annotated[Path, Argument(help="The assignment file to write.")] = Path("assignment.toml"),
    source: Annotated[
        str,
        Option("--from", metavar="[NAME]", help=f"{SHIPPED}. Without a name, it lists them."),
    ] = "poker-game",
    force: Force = False,
) -> None:
    """Write a commented assignment file to edit."""
    from modgen.course.assignment import load_assignment, write_starter

    if not source:
        _list_shipped()
        return
    if file.suffix.lower() != ".toml":
        raise InputError(f"{file} must end in .toml. To start from another assignment, use --from.")
    game = write_starter(load_assignment(source), file, force=force)
    if game:
        console.say(f"Wrote {game}, which builds the game.")
    console.say(f"Wrote {file}. Edit it, then run: modgen generate {file} -o materials")


def variants(
    assignment: Annotated[
        Path, Argument(metavar="ASSIGNMENT.toml", help="Your own assignment file.")
    ],
    roster: Annotated[
        Path, Option(metavar="FILE", help="The class list, or a Canvas or Moodle sheet.")
    ],
    seed: Annotated[
        str, Option(metavar="SECRET", envvar="MODGEN_SEED", help="Any secret phrase. Keep it.")
    ],
    encoding: Encoding = None,
) -> None:
    """Give each student a game of their own."""
    from modgen.core.files import write_atomically
    from modgen.course.assignment import load_assignment
    from modgen.course.documents.story import story_warning
    from modgen.course.people.rosters import read_roster
    from modgen.course.variants.dealing import assign_variants

    if assignment.suffix.lower() != ".toml":
        raise InputError(
            "Variants are kept beside an assignment file of your own. Make one with `modgen init`."
        )
    if not seed.strip():
        raise InputError("The seed is empty. Give a phrase that students cannot guess.")
    chosen = load_assignment(assignment)
    earlier = chosen.manifest() if chosen.manifest_path.exists() else None
    is_borrowed = chosen.manifest_path.name.partition(".variants")[0] != assignment.stem
    if is_borrowed and chosen.titles_sharing(chosen.manifest_path) - {chosen.settings.title}:
        raise InputError(
            f"{assignment} names the variants of an assignment with another title, "
            f"{chosen.manifest_path}. To deal new ones, delete its line with variants_file."
        )
    listed = read_roster(roster, encoding)
    for warning in listed.warnings:
        console.warn(warning)
    with console.progress() as progress:
        dealt = assign_variants(chosen, listed.students, seed, earlier, progress)
    manifest = dealt.manifest.addressed_by(listed)
    write_atomically(chosen.manifest_path, manifest.text())
    chosen.name_manifest()
    added = len(manifest.variants) - len(earlier.variants if earlier else ())
    console.say(
        f"Wrote {chosen.manifest_path}: {len(manifest.variants):,} students, {added:,} of them new."
    )
    if warning := story_warning(chosen, manifest.varied):
        console.warn(warning)
    for sentence in dealt.summary():
        console.say(sentence)
    console.say(f"Keep it secret. {assignment} names it, for generate, grade and gradescope.")


def gradescope(
    assignment: AssignmentName,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="The zip to write.")
    ] = Path("autograder.zip"),
    decisions: Annotated[
        Path | None,
        Option(metavar="DIR", help="A graded folder, whose decisions the autograder then applies."),
    ] = None,
    force: Force = False,
) -> None:
    """Build the autograder zip to upload to Gradescope."""
    from modgen.core.files import write_new
    from modgen.course.assignment import load_assignment
    from modgen.course.platforms.carried import carried_from
    from modgen.course.platforms.gradescope import autograder_zip, carries_decisions
    from modgen.course.reports.results import load_results
    from modgen.formats.text import plural

    chosen = load_assignment(assignment)
    chosen.game_to_grade()  # a mistake should show here, not on Gradescope
    chosen.manifest_to_set()
    carried = None
    if decisions:
        results = load_results(decisions)
        if results.course.settings != chosen.settings:
            raise InputError(
                f"{decisions} was not graded with {chosen.path} as it is now. Grade again first."
            )
        carried = carried_from(results.course.cases, results.graded)
    elif carries_decisions(output):
        raise InputError(
            f"{output} carries the staff's decisions, which a new zip would lose. Give their "
            "folder with --decisions, or delete the zip."
        )
    write_new(output, autograder_zip(chosen, carried), force=force)
    console.say(f"Wrote {output}. Set the autograder's points to {chosen.settings.points.total}.")
    if carried:
        console.say(
            f"It carries the decisions about {plural(len(carried.works), 'student')}. Upload it, "
            "and regrade all submissions on Gradescope."
        )
