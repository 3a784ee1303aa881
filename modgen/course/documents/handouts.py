"""Write the students' handouts and the instructor's answer keys."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from modgen.core.errors import InputError
from modgen.core.files import OutputFolder, safe_name
from modgen.core.words import joined
from modgen.course.assignment import Assignment
from modgen.course.check_files import CHECKS_ENDING
from modgen.course.documents.checker import checker_wheel
from modgen.course.documents.facts import facts_of_terms, handout_facts, language_facts
from modgen.course.documents.sources import handout_source
from modgen.course.documents.starters import starter_files
from modgen.course.documents.story import (
    data_warning,
    handout_rules,
    paragraphs_of,
    rules_of,
    story_warning,
)
from modgen.course.homework import Homework
from modgen.course.people.students import Student
from modgen.course.rubric import within
from modgen.course.variants.manifest import Manifest, Variant
from modgen.equilibria.search import Progress
from modgen.formats.game_options import option_texts
from modgen.formats.sheets import as_text, for_excel, to_csv
from modgen.formats.table_writers import write_csv
from modgen.games.normal_form import NormalForm
from modgen.games.tree import GameTree
from modgen.pages.documents import Document, TypstSource
from modgen.pages.figures import figure_bytes
from modgen.pages.tree_figure import tree_figure
from modgen.problems.setting.keys import AnswerKey
from modgen.problems.setting.scenarios import DATA_OPTION, DataScenario
from modgen.problems.setting.scripts import quoted_for_a_shell

_SOURCES = "instructor/source"
_ABOUT_VARIANTS = (
    "This is the assignment file's own {0}. Each student's {0} and answer is in the folder keys, "
    "and in variants.csv."
)


@dataclass
class WrittenDocuments:
    lines: list[str] = field(default_factory=list)
    """One for each thing written."""
    personal: list[tuple[Student, list[Path]]] = field(default_factory=list)
    """With variants, each student's own handout, and then any starter files with their data."""
    warnings: list[str] = field(default_factory=list)


class _Handout(NamedTuple):
    facts: dict[str, Any]
    problems: dict[str, dict[str, Any]]
    """Each problem's key maps to its own facts, which for a single one are all there are."""
    trees: dict[str, str]


def _shown_options(variant: Variant) -> dict[str, str]:
    """A whole data section is too long for a line, and has a file of its own."""
    texts = option_texts(variant.options)
    if isinstance(variant.scenario(), DataScenario):
        del texts[DATA_OPTION]
    return texts


def _variant_answers(assignment: Assignment, manifest: Manifest) -> bytes:
    options = {key: _shown_options(variant) for key, variant in manifest.variants.items()}
    family = next(iter(manifest.variants.values())).family
    names = [o.name for o in family.options if any(o.name in shown for shown in options.values())]
    rows = [["student", "name", "handout", *names, assignment.exercise.answer_word]]
    for key, variant in manifest.variants.items():
        pairs = zip(
            assignment.exercise.answer_names(variant.scenario()), variant.answer, strict=True
        )
        answer = ", ".join(f"{name} {share}" for name, share in pairs if share)
        cells = [
            key,
            variant.student.name,
            f"{safe_name(key)}.pdf",
            *map(options[key].get, names),
            answer,
        ]
        rows.append([as_text(cell or "") for cell in cells])
    return for_excel(to_csv(rows))


class _Writer:
    def __init__(
        self,
        homework: Homework,
        manifests: Mapping[str, Manifest],
        objective: str | None,
        folder: OutputFolder,
        progress: Progress,
    ) -> None:
        self._homework, self._manifests, self._objective = homework, manifests, objective
        self._folder, self._progress = folder, progress
        self._documents: dict[TypstSource, Document] = {}
        self.source, self.checker = handout_source(homework), checker_wheel(homework.checks())
        self._checks_file = f"{safe_name(homework.stem)}{CHECKS_ENDING}"
        self.written = WrittenDocuments()

    def handout(self, variants: Mapping[str, Variant]) -> _Handout:
        """`variants` has one student's for each problem that has any, or none for the class."""
        student = next((variant.student for variant in variants.values()), None)
        problems, trees = {}, {}
        for key, assignment in self._homework.problems.items():
            variant, name = variants.get(key), within(key, "tree")
            scenario = variant.scenario() if variant else assignment.scenario
            rules = handout_rules(
                assignment, scenario, variant.options if variant else assignment.options
            )
            task, addressee = assignment.exercise.task_facts(scenario), student if variant else None
            facts = handout_facts(
                assignment.settings, scenario, rules, task, self._objective, addressee
            )
            facts |= language_facts(assignment, scenario)
            problems[key] = facts | {
                "checker": self.checker.name,
                "checks": self._checks_file,
                "tree": name,
            }
            if isinstance(scenario, GameTree):
                figure = tree_figure(scenario, with_payoffs=assignment.settings.handout.payoffs)
                trees[name] = figure_bytes(figure, "svg").decode()
        first, terms = next(iter(problems.values())), self._homework.terms
        if self._homework.is_single:
            return _Handout(first, problems, trees)
        in_mathprog = [problem for problem in problems.values() if problem["mathprog"]]
        in_python = [problem for problem in problems.values() if problem["python"]]
        whole = {
            **facts_of_terms(terms, student),
            "corrections": [
                notice for problem in problems.values() for notice in problem["corrections"]
            ],
            "story": paragraphs_of(terms.story),
            "problems": list(problems.values()),
            "stem": (in_mathprog[0] if in_mathprog else first)["stem"],
            "mathprog": bool(in_mathprog),
            "python": in_python[0]["python"] if in_python else None,
            "checker": self.checker.name,
            "checks": self._checks_file,
        }
        if whole["python"]:
            every = (
                line for language in self._homework.languages for line in language.requirements
            )
            whole["python"] = whole["python"] | {
                "install": quoted_for_a_shell(dict.fromkeys(every))
            }
        return _Handout(whole, problems, trees)

    def document(
        self, source: TypstSource, facts: dict[str, Any], trees: dict[str, str]
    ) -> Document:
        """Return the source's document. The facts of the first call are saved beside the source."""
        if source not in self._documents:
            self._documents[source] = Document(self._folder, _SOURCES, source, facts, trees)
        return self._documents[source]

    def _pdf(
        self, file: str, source: TypstSource, facts: dict[str, Any], trees: dict[str, str]
    ) -> Path:
        return self._folder.write(file, self.document(source, facts, trees).pdf(facts, trees))

    def write_for_the_class(self, handout: _Handout) -> None:
        lines = self.written.lines
        if not self._manifests:
            lines.append(
                str(self._pdf("student/handout.pdf", self.source, handout.facts, handout.trees))
            )
        for key, assignment in self._homework.problems.items():
            facts = handout.problems[key]
            scenario, settings = assignment.scenario, assignment.settings
            is_shared = key not in self._manifests
            is_unprinted = facts["table"] is None and settings.handout.payoffs
            if is_shared and isinstance(scenario, NormalForm) and is_unprinted:
                path = self._folder.write(
                    f"student/{within(key, 'payoffs.csv')}", for_excel(write_csv(scenario))
                )
                lines.append(f"{path}, since the table is too large for the handout")
            if is_shared:
                self.written.warnings.append(assignment.exercise.warning_if_guessable(scenario))
            with_data = is_shared and settings.handout.data
            for name, text in starter_files(assignment, scenario, with_data=with_data).items():
                path = self._folder.write(f"student/{name}", text)
                lines.append(f"{path}, the starter file for the whole class")
        path = self._folder.write(f"student/{self.checker.name}", self.checker.content)
        lines.append(f"{path}, the checker for the whole class")
        path = self._folder.write(f"student/{self._checks_file}", self.checker.checks)
        lines.append(f"{path}, this assignment's checks, for a checker from any week")

    def _write_key(self, key: AnswerKey, place: str, name: str) -> list[Path]:
        paths = [self._pdf(f"{place}/{name}.pdf", TypstSource("answer_key"), key.facts, {})]
        return paths + [
            self._folder.write(f"{place}/{file}", content) for file, content in key.files.items()
        ]

    def write_key(self, problem: str, model: str) -> None:
        assignment = self._homework.problems[problem]
        about = (
            _ABOUT_VARIANTS.format(assignment.exercise.scenario_word)
            if problem in self._manifests
            else ""
        )
        key = AnswerKey(
            f"Answer key: {assignment.settings.title}", about, prefix=within(problem, "")
        )
        rules = rules_of(assignment, assignment.scenario, assignment.options)
        assignment.exercise.fill_key(key, assignment.scenario, rules, model, self._progress)
        self.written.lines += map(
            str, self._write_key(key, "instructor", within(problem, "answer_key"))
        )

    def _write_variant(self, problem: str, name: str, variant: Variant) -> list[Path]:
        """Write the short key. Return the starter file, if the student has one of their own."""
        assignment, scenario = self._homework.problems[problem], variant.scenario()
        options = "; ".join(map(": ".join, _shown_options(variant).items()))
        about = f"{assignment.settings.title}. {options}.".removesuffix(" .")
        file = f"{name}.{problem}".rstrip(".")
        key = AnswerKey(f"Key for {variant.student.called}", about, prefix=f"{file}.")
        assignment.exercise.fill_variant_key(key, scenario, variant.answer)
        self._write_key(key, "instructor/keys", file)
        if not isinstance(scenario, DataScenario):
            return []
        starters = starter_files(assignment, scenario, with_data=True).items()
        return [self._folder.write(f"personal/{name}.{file}", text) for file, text in starters]

    def write_personal(self) -> None:
        folder = self._folder
        keys, *others = (m.variants.keys() for m in self._manifests.values())
        if any(other_keys != keys for other_keys in others):
            raise InputError(
                f"The problems of {self._homework.path} have variants for different students. Run "
                "`modgen variants` on each of them with the same roster."
            )
        for number, student in enumerate(keys, 1):
            self._progress(f"Writing handouts and keys: {number:,} of {len(keys):,}")
            variants = {
                key: manifest.variants[student] for key, manifest in self._manifests.items()
            }
            handout, name = self.handout(variants), safe_name(student)
            paths = [self._pdf(f"personal/{name}.pdf", self.source, handout.facts, handout.trees)]
            for problem, variant in variants.items():
                paths += self._write_variant(problem, name, variant)
            self.written.personal.append((variant.student, paths))
        self.written.lines += [
            f"{len(keys):,} handouts in {folder.path / 'personal'}, one for each student alone",
            f"{len(keys):,} short keys in {folder.path / 'instructor/keys'}",
        ]
        for problem, manifest in self._manifests.items():
            assignment = self._homework.problems[problem]
            self.written.warnings.append(story_warning(assignment, manifest.varied))
            path = folder.write(
                f"instructor/{within(problem, 'variants.csv')}",
                _variant_answers(assignment, manifest),
            )
            self.written.lines.append(str(path))


def _warnings(homework: Homework, handout: _Handout, source: Path) -> list[str]:
    warnings, text = [], source.read_text(encoding="utf-8", errors="replace")
    for key, facts in handout.problems.items():
        withheld = [name for name in ("formulation", "hints") if not facts["gives"][name]]
        if withheld and "facts.gives" not in text:
            warnings.append(
                f"Your {source} does not follow [handout], so it may still give the "
                f"{joined(withheld)}. Edit it, or delete it to get modgen's."
            )
        if facts["is_cut_off"]:
            warnings.append(
                "The handout's tree is too large to show whole, so its `story` must give all the "
                "rules."
            )
        if not facts["rules"]:
            path = homework.problems[key].path
            warnings.append(f"The handout does not say what the task is. Give {path} a `story`.")
        warnings.append(data_warning(homework.problems[key]))
    return warnings


def write_documents(
    homework: Homework,
    manifests: Mapping[str, Manifest],
    models: Mapping[str, str],
    objective: str | None,
    folder: OutputFolder,
    progress: Progress,
) -> WrittenDocuments:
    """`manifests` and `models` have each problem's variants, if any, and its solution."""
    progress("Writing the handout")
    writer = _Writer(homework, manifests, objective, folder, progress)
    handout, written = writer.handout({}), writer.written
    source = writer.document(writer.source, handout.facts, handout.trees).source
    written.lines.append(f"{source} (edit this, and generate again)")
    written.warnings += _warnings(homework, handout, source)
    for problem, model in models.items():
        writer.write_key(problem, model)
    if manifests:
        writer.write_personal()
    writer.write_for_the_class(handout)
    for subfolder in ("student", "personal", "instructor"):
        folder.remove_others(subfolder)
    for edited in sorted(source.parent.glob("*.typ")):
        if edited.name.partition(".")[0] not in (source.stem, "style", "answer_key"):
            written.warnings.append(
                f"Your {edited} is for other problems, and was not used. Move your edits into "
                f"{source.name}."
            )
    for path in (path for _, paths in written.personal for path in paths):
        if (stray := folder.path / "student" / path.name).exists():
            written.warnings.append(f"{stray} is one student's, in the folder for all. Remove it.")
    return written
