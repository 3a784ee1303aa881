"""`modgen init`, `modgen variants` and `modgen gradescope`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from modgen.cli import console
from modgen.cli.flags import Force
from modgen.cli.options import SHIPPED, AssignmentName, Encoding
from modgen.core.errors import InputError
from modgen.core.files import write_atomically, write_new
from modgen.core.words import joined
from modgen.course.shipped import is_shipped, shipped_assignments
from modgen.formats.text import plural
from modgen.problems import OWN_PROBLEM, PROBLEMS

if TYPE_CHECKING:
    from modgen.course.assignment import Assignment
    from modgen.course.people.rosters import RosterSheet
    from modgen.course.variants.dealing import Dealt

_NEEDS_A_FILE = (
    "Variants are kept beside an assignment file of your own. Make one with `modgen init`."
)


def _list_shipped() -> None:
    from modgen.course.homework import load_homework

    order, ranked = (*PROBLEMS, OWN_PROBLEM), []
    for name in shipped_assignments():
        rubric = load_homework(name).rubric
        kinds = [settings.problem.kind for settings in rubric.problems.values()]
        ranked.append(
            ((len(kinds), order.index(kinds[0])), name, ", ".join(kinds), rubric.terms.title)
        )
    rows = [row for _, *row in sorted(ranked)]
    console.table(["Assignment", "Problem", "Title"], rows, labels=3)
    console.say("To start from one: modgen init --from NAME")


def init(
    file: Annotated[Path, Argument(help="The assignment file to write.")] = Path("assignment.toml"),
    source: Annotated[
        str,
        Option("--from", metavar="[NAME]", help=f"{SHIPPED}. Without a name, it lists them."),
    ] = "poker-game",
    reference: Annotated[
        Path | None, Option(metavar="MODEL.mod", help="Set your own LP or MIP, from your model.")
    ] = None,
    force: Force = False,
) -> None:
    """Write a commented assignment file to edit."""
    from modgen.course.homework import load_homework
    from modgen.course.starting import start_from, start_from_reference

    if not source:
        _list_shipped()
        return
    if file.suffix.lower() != ".toml":
        raise InputError(f"{file} must end in .toml. To start from another assignment, use --from.")
    if reference and source != "poker-game":
        raise InputError("--reference starts from your model alone. Leave out --from.")
    if reference:
        first, *others = start_from_reference(reference, file, force=force)
        console.say(f"The answer is taken to be the variable {first}.")
        if others:
            console.say(f"If it is in {joined(others, 'or')} too or instead, say so in `answer`.")
    else:
        for path in start_from(load_homework(source), file, force=force)[:-1]:
            console.say(f"Wrote {path}, which the assignment needs.")
    console.say(f"Wrote {file}. Edit it, then run: modgen generate {file} -o materials")


def _deal(chosen: "Assignment", listed: "RosterSheet", seed: str) -> tuple["Dealt", int]:
    """Return the variants, and how many of them are new."""
    from modgen.course.variants.dealing import assign_variants

    if is_shipped(chosen.path):
        raise InputError(_NEEDS_A_FILE)
    earlier = chosen.manifest() if chosen.manifest_path.exists() else None
    is_borrowed = chosen.manifest_path.name.partition(".variants")[0] != chosen.path.stem
    if is_borrowed and chosen.titles_sharing(chosen.manifest_path) - {chosen.settings.title}:
        raise InputError(
            f"{chosen.path} names the variants of an assignment with another title, "
            f"{chosen.manifest_path}. To deal new ones, delete its line with variants_file."
        )
    with console.progress() as progress:
        dealt = assign_variants(chosen, listed.students, seed, earlier, progress)
    return dealt, len(dealt.manifest.variants) - len(earlier.variants if earlier else ())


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
    """Give each student a game, or data, of their own."""
    from modgen.course.documents.story import story_warning
    from modgen.course.homework import load_homework
    from modgen.course.people.rosters import read_roster

    if assignment.suffix.lower() != ".toml":
        raise InputError(_NEEDS_A_FILE)
    if not seed.strip():
        raise InputError("The seed is empty. Give a phrase that students cannot guess.")
    problems, listed = load_homework(assignment).problems.values(), read_roster(roster, encoding)
    for warning in listed.warnings:
        console.warn(warning)
    # All are dealt before any is written, so that a refusal leaves a homework as it was.
    for chosen, (dealt, added) in [(problem, _deal(problem, listed, seed)) for problem in problems]:
        manifest = dealt.manifest.addressed_by(listed)
        write_atomically(chosen.manifest_path, manifest.text())
        chosen.name_manifest()
        students = f"{len(manifest.variants):,} students, {added:,} of them new"
        console.say(f"Wrote {chosen.manifest_path}: {students}.")
        if warning := story_warning(chosen, manifest.varied):
            console.warn(warning)
        for sentence in dealt.summary:
            console.say(sentence)
        console.say(f"Keep it secret. {chosen.path} names it, for generate, grade and gradescope.")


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
    from modgen.course.homework import load_homework
    from modgen.course.platforms.carried import carried_from
    from modgen.course.platforms.gradescope import autograder_zip, carries_decisions
    from modgen.course.reports.results import load_results

    chosen = load_homework(assignment)
    chosen.to_grade()  # a mistake should show here, not on Gradescope
    carried = None
    if decisions:
        results = load_results(decisions)
        if results.course.rubric != chosen.rubric:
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
    console.say(f"Wrote {output}. Set the autograder's points to {chosen.rubric.total}.")
    if carried:
        console.say(
            f"It carries the decisions about {plural(len(carried.works), 'student')}. Upload it, "
            "and regrade all submissions on Gradescope."
        )
