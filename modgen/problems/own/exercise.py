"""An instructor's own problem as it is set: its starter, its handout, its key and its report."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from modgen.core.numbers import show_with_decimal
from modgen.core.words import joined
from modgen.equilibria.search import Progress
from modgen.formats.text import plural
from modgen.games.families import refuse_options
from modgen.grading.exhibits import listing
from modgen.grading.files.claims import Claim
from modgen.grading.findings import Exhibit
from modgen.grading.signature import Signature
from modgen.grading.titles import MISTAKES_IN_ANY_PROBLEM, part_titles
from modgen.languages.python.literals import assignments
from modgen.mathprog.data import written
from modgen.mathprog.data_writer import comment
from modgen.problems import OWN_PROBLEM, text_in
from modgen.problems.own import script
from modgen.problems.own.brief import definition
from modgen.problems.own.scenario import OwnScenario, Reference
from modgen.problems.own.signature import NamedSignature
from modgen.problems.setting.exercise import Exercise, GenerateRequest, Grader, ReferenceFiles
from modgen.problems.setting.fairness import Answer
from modgen.problems.setting.keys import AnswerKey
from modgen.problems.setting.scripts import ScriptParts, unwritten_build
from modgen.programs.names import join_name

_MOST_LINES_IN_A_HANDOUT = 60
_ABOUT_BUILD = """
Return a model for any valid data, and then the variables that hold the answer.

A set arrives as a list. Anything with subscripts is a dict, keyed by labels or
by tuples of them, and so are your variables. In MathProg's notation:

"""
_OF_GAMES = ("payoff", "table", "strateg")
_MISTAKES = {
    **{
        code: title
        for code, title in MISTAKES_IN_ANY_PROBLEM.items()
        if not any(word in code for word in _OF_GAMES)
    },
    "hard-coded-payoffs": "Data fixed in the model",
    "breaks-on-other-sizes": "Breaks on other data",
    "data-slip": "A few slips in the data",
    "other-data": "Other data than the assignment's",
    "breaks-a-rule": "An answer can break a rule",
    "not-optimal": "An answer need not be optimal",
    "not-whole": "An answer need not be whole",
    "out-of-range": "An answer can be out of range",
    "no-optimum": "Infeasible on some data",
    "answer-where-none-is": "An answer where there is none",
    "wrong-value": "The objective has the wrong value",
    "wrong-answer": "The output's answer is wrong",
}


def _about_the_tests(reference: Reference) -> Iterator[str]:
    """Yield what the instructor should know of the hidden tests, one paragraph at a time."""
    vetted, folder = reference.vetted, reference.folder
    doubtful = sum(bool(test.doubt) for test in vetted.tests)
    where = f"are in {folder.path}" if folder.path.exists() else "are drawn anew each time"
    yield (
        f"The {plural(len(vetted.tests), 'hidden test')} of {reference.source.model.name} {where}: "
        f"{len(folder.theirs)} of yours, and {len(vetted.tests) - len(folder.theirs)} drawn."
    )
    if vetted.promises:
        yield f"They all assume, and the handout says, that {'; '.join(vetted.promises)}."
    if vetted.unpromised:
        clauses = "; ".join(vetted.unpromised)
        yield f"The tests that can fail a model also keep these patterns of your data: {clauses}."
    if doubtful:
        yield (
            f"A model that fails only the {plural(doubtful, 'doubtful test')} goes to review. To "
            "settle that beforehand, say what is valid in the reference, with a `check` or a "
            "condition such as `>= 0`, `> 0` or `integer`."
        )


def _about_mutants(reference: Reference) -> str:
    count, missed = reference.mutants
    caught = (
        f"The tests catch {count - len(missed)} of {count} usual mistakes made in the reference."
    )
    if not missed:
        return caught
    return (
        f"{caught} They would miss: {'; '.join(missed)}. Each of those is either harmless, or "
        "needs a test of your own."
    )


def _answer_rows(scenario: OwnScenario) -> list[list[str]]:
    answer = scenario.solved().answer
    return [[name, show_with_decimal(value)] for name, value in answer.items() if value]


def _about_the_answer(scenario: OwnScenario) -> str:
    solved = scenario.solved()
    others = "" if solved.is_unique else " There are other optimal answers, which pass too."
    rest = " The rest of the answer is 0." if not all(solved.answer.values()) else ""
    return f"The exact optimum is {show_with_decimal(solved.objective)}.{rest}{others}"


class OwnExercise(Exercise[OwnScenario]):
    scenario_word = "data"

    def grader(self, scenario: OwnScenario) -> Grader:
        reference = scenario.reference
        path = "modgen.problems.own.graded:GradedProblem"
        return Grader(path, definition(reference.brief, reference.vetted.tests))

    def checker(self, scenario: OwnScenario) -> Grader:
        return Grader("modgen.problems.own.problem:for_practice", scenario.reference.practice)

    def claim(self, scenario: OwnScenario, stem: str) -> Claim:
        found = scenario.reference.survey
        return Claim(stem, found.declarations, found.is_integer)

    def signature(self, scenario: OwnScenario) -> Signature:
        reference = scenario.reference
        return NamedSignature(
            reference.survey.inputs, reference.brief.answer, reference.survey.data
        )

    def given(self, scenario: OwnScenario) -> str:
        return scenario.data

    def reference_files(self, scenario: OwnScenario, request: GenerateRequest) -> ReferenceFiles:
        refuse_options("A problem from a reference model", request.flags)
        reference, stem = scenario.reference, request.stem
        request.progress("Drawing and trying the hidden tests")
        remarks = [*_about_the_tests(reference), _about_mutants(reference)]
        brief, source = reference.brief, reference.source
        files = {f"{stem}.mod": brief.model, f"{stem}.out": scenario.solved(stem).report}
        files |= {f"{stem}.dat": brief.data} if brief.data else {}
        # The output folder may be the reference's own, whose files are never written over.
        originals = [path.resolve() for path in (source.model, source.data) if path]
        files = {
            n: text for n, text in files.items() if (request.folder / n).resolve() not in originals
        }
        return ReferenceFiles(files, brief.model, [], remarks)

    def reference_script(
        self, scenario: OwnScenario, request: GenerateRequest
    ) -> ScriptParts | str:
        return scenario.reference.ask(script.of_a_reference)

    def starter_script(self, scenario: OwnScenario, *, with_data: bool) -> ScriptParts:
        signature, found = self.signature(scenario), scenario.reference.survey
        values = signature.values_of(scenario.solved().data)
        if not with_data:
            values = {
                n: type(v)() if isinstance(v, dict | list) else None for n, v in values.items()
            }
        about = _ABOUT_BUILD + found.declarations.replace("\\", "/").replace('"', "'")
        return ScriptParts(signature, assignments(values), unwritten_build(signature, about))

    def task_text(self) -> str:
        return text_in(OWN_PROBLEM, "task.typ")

    def task_facts(self, scenario: OwnScenario) -> dict[str, Any]:
        reference, data = scenario.reference, scenario.data_to_hand_out.strip()
        return {
            "starter": reference.survey.declarations.rstrip(),
            "answer": joined(f"`{name}`" for name in reference.brief.answer),
            "needs_value": reference.brief.needs_value,
            "promises": reference.vetted.promises,
            "data": data if scenario.data or data.count("\n") < _MOST_LINES_IN_A_HANDOUT else "",
        }

    def starter_file(self, scenario: OwnScenario, title: str, *, with_data: bool) -> str:
        blocks = [
            comment(f"{title}. Keep these names and their subscripts."),
            scenario.reference.survey.declarations.rstrip(),
            "# Your bounds and types go on the variables above. Write the rest here.\n",
            scenario.data_to_hand_out if with_data else "data;\n\n# Your data goes here.\n\nend;\n",
        ]
        return "\n\n".join(blocks)

    def fill_variant_key(self, key: AnswerKey, scenario: OwnScenario, answer: Answer) -> None:
        key.say(_about_the_answer(scenario))
        if rows := _answer_rows(scenario):
            key.table("answer.csv", [["Variable", "Value"], *rows])
        key.say(f"The data is in {key.save('data.dat', scenario.data_to_hand_out)}.")

    def fill_key(
        self,
        key: AnswerKey,
        scenario: OwnScenario,
        rules: list[str],
        solution: str,
        progress: Progress,
    ) -> None:
        self.fill_variant_key(key, scenario, ())
        key.add("heading", "The hidden tests")
        for paragraph in (
            *_about_the_tests(scenario.reference),
            _about_mutants(scenario.reference),
        ):
            key.say(paragraph.replace("`", ""))
        key.reference_model(solution)

    def answer_to(self, scenario: OwnScenario) -> Answer:
        return tuple(scenario.solved().answer.values())

    def answer_names(self, scenario: OwnScenario) -> Sequence[str]:
        return list(scenario.solved().answer)

    def tables(self, scenario: OwnScenario) -> Iterable[Iterable[float]]:
        data = scenario.solved().data
        return [data.numbers(name).values() for name in data.params]

    def true_data(self, scenario: OwnScenario) -> Exhibit:
        data = scenario.solved().data
        rows = [
            (join_name(name, key), " ".join(map(",".join, members)))
            for name, family in data.sets.items()
            for key, members in family.items()
        ]
        rows += [
            (join_name(name, key), written(value))
            for name, cells in data.params.items()
            for key, value in cells.items()
        ]
        return listing("The true data", ("Name", "Value"), rows)

    def true_answer(self, scenario: OwnScenario) -> Exhibit:
        rows, note = _answer_rows(scenario), _about_the_answer(scenario)
        return listing("The true answer", ("Variable", "Value"), rows, note)


EXERCISE = OwnExercise(name=OWN_PROBLEM, titles=part_titles("Data", "Answer"), mistakes=_MISTAKES)
