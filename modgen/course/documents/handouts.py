"""Write the students' handouts and the instructor's answer keys."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from modgen.core.files import OutputFolder, safe_name
from modgen.core.words import joined
from modgen.course.assignment import Assignment
from modgen.course.documents.checker import checker_wheel
from modgen.course.documents.facts import handout_facts
from modgen.course.documents.story import handout_rules, rules_of, story_warning
from modgen.course.people.students import Student
from modgen.course.variants.manifest import Manifest, Variant
from modgen.equilibria.search import Progress
from modgen.formats.game_options import option_texts
from modgen.formats.sheets import as_text, for_excel, to_csv
from modgen.formats.table_writers import write_csv
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game, GameTree
from modgen.pages.documents import Document, TypstSource, template
from modgen.pages.figures import figure_bytes
from modgen.pages.tree_figure import tree_figure
from modgen.problems.setting.exercise import Exercise
from modgen.problems.setting.keys import AnswerKey

_SOURCES = "instructor/source"
_ABOUT_VARIANTS = (
    "This is the assignment file's own game. Each student's game and answer is in the folder keys, "
    "and in variants.csv."
)


@dataclass
class WrittenDocuments:
    lines: list[str] = field(default_factory=list)
    """One for each thing written."""
    personal: list[tuple[Student, Path]] = field(default_factory=list)
    """With variants, each student's own handout."""
    warnings: list[str] = field(default_factory=list)


def _answer_in_words(assignment: Assignment, variant: Variant) -> str:
    names = assignment.settings.problem.load().answer_names(variant.game())
    pairs = zip(names, variant.answer, strict=True)
    return ", ".join(f"{name} {share}" for name, share in pairs if share)


def _variant_answers(assignment: Assignment, manifest: Manifest) -> bytes:
    variants = manifest.variants
    family = next(iter(variants.values())).family
    names = [
        option.name
        for option in family.options
        if any(option.name in variant.options for variant in variants.values())
    ]
    last = assignment.settings.problem.load().answer_word
    rows = [["student", "name", "handout", *names, last]]
    for key, variant in variants.items():
        game, answer = (
            map(option_texts(variant.options).get, names),
            _answer_in_words(assignment, variant),
        )
        cells = [key, variant.student.name, f"{safe_name(key)}.pdf", *game, answer]
        rows.append([as_text(cell or "") for cell in cells])
    return for_excel(to_csv(rows))


def _handout_source(exercise: Exercise) -> TypstSource:
    goal, _, task = exercise.task_text().partition("\n= ")
    text = template("handout").replace("{goal}", goal).replace("{task}", f"= {task}")
    return TypstSource("handout", exercise.handout_name, text)


class _Writer:
    def __init__(
        self,
        assignment: Assignment,
        objective: str | None,
        folder: OutputFolder,
        progress: Progress,
    ) -> None:
        self._assignment, self._objective = assignment, objective
        self._settings, self._folder, self._progress = assignment.settings, folder, progress
        self._documents: dict[TypstSource, Document] = {}
        self.exercise = self._settings.problem.load()
        self.handout = _handout_source(self.exercise)
        self.checker = checker_wheel(self._settings.problem.name)
        self.written = WrittenDocuments()

    def tree(self, game: Game) -> str:
        if not isinstance(game, GameTree):
            return ""
        figure = tree_figure(game, with_payoffs=self._settings.handout.payoffs)
        return figure_bytes(figure, "svg").decode()

    def document(self, source: TypstSource, facts: dict[str, Any], tree: str = "") -> Document:
        """The first facts that it gets are saved beside it."""
        if source not in self._documents:
            self._documents[source] = Document(self._folder, _SOURCES, source, facts, tree)
        return self._documents[source]

    def _pdf(self, file: str, source: TypstSource, facts: dict[str, Any], tree: str = "") -> Path:
        return self._folder.write(file, self.document(source, facts, tree).pdf(facts, tree))

    def handout_facts(self, game: Game, variant: Variant | None = None) -> dict[str, Any]:
        options = variant.options if variant else self._assignment.options
        rules, task = handout_rules(self._assignment, game, options), self.exercise.task_facts(game)
        student = variant.student if variant else None
        facts = handout_facts(self._settings, game, rules, task, self._objective, student)
        return facts | {"checker": self.checker.name}

    def write_handout(self, game: Game, facts: dict[str, Any], tree: str) -> None:
        self.written.lines.append(str(self._pdf("student/handout.pdf", self.handout, facts, tree)))
        if isinstance(game, NormalForm) and facts["table"] is None and facts["gives"]["payoffs"]:
            path = self._folder.write("student/payoffs.csv", for_excel(write_csv(game)))
            self.written.lines.append(f"{path}, since the table is too large for the handout")
        self.written.warnings.append(self.exercise.warning_if_guessable(game))

    def _write_key(self, key: AnswerKey, place: str, name: str) -> list[Path]:
        paths = [self._pdf(f"{place}/{name}.pdf", TypstSource("answer_key"), key.facts)]
        return paths + [
            self._folder.write(f"{place}/{file}", own) for file, own in key.files.items()
        ]

    def _write_short_key(self, name: str, variant: Variant, game: Game) -> None:
        options = "; ".join(map(": ".join, option_texts(variant.options).items()))
        about = f"{self._settings.title}. {options}."
        key = AnswerKey(f"Key for {variant.student.called}", about, prefix=f"{name}.")
        self.exercise.fill_variant_key(key, game, variant.answer)
        self._write_key(key, "instructor/keys", name)

    def write_personal(self, manifest: Manifest) -> None:
        count, folder = len(manifest.variants), self._folder
        self.written.warnings.append(story_warning(self._assignment, manifest.varied))
        for number, (key, variant) in enumerate(manifest.variants.items(), 1):
            self._progress(f"Writing handouts and keys: {number:,} of {count:,}")
            game, name = variant.game(), safe_name(key)
            facts = self.handout_facts(game, variant)
            path = self._pdf(f"personal/{name}.pdf", self.handout, facts, self.tree(game))
            self.written.personal.append((variant.student, path))
            self._write_short_key(name, variant, game)
        answers = _variant_answers(self._assignment, manifest)
        self.written.lines += [
            f"{count:,} handouts in {folder.path / 'personal'}, one for each student alone",
            f"{count:,} short keys in {folder.path / 'instructor/keys'}",
            str(folder.write("instructor/variants.csv", answers)),
        ]

    def write_key(self, game: Game, model: str, *, has_variants: bool) -> None:
        key = AnswerKey(
            f"Answer key: {self._settings.title}", _ABOUT_VARIANTS if has_variants else ""
        )
        rules = rules_of(self._assignment, game, self._assignment.options)
        self.exercise.fill_key(key, game, rules, model, self._progress)
        self.written.lines += map(str, self._write_key(key, "instructor", "answer_key"))


def write_documents(
    assignment: Assignment,
    manifest: Manifest | None,
    model: str,
    objective: str | None,
    folder: OutputFolder,
    progress: Progress,
) -> WrittenDocuments:
    writer, game = _Writer(assignment, objective, folder, progress), assignment.game()
    progress("Writing the handout")
    facts, tree, written = writer.handout_facts(game), writer.tree(game), writer.written
    source = writer.document(writer.handout, facts, tree).source
    written.lines.append(f"{source} (edit this, and generate again)")
    withheld = [name for name in ("formulation", "hints") if not facts["gives"][name]]
    if withheld and "facts.gives" not in source.read_text(encoding="utf-8", errors="replace"):
        written.warnings.append(
            f"Your {source} does not follow [handout], so it may still give the "
            f"{joined(withheld)}. Edit it, or delete it to get modgen's."
        )
    writer.write_key(game, model, has_variants=bool(manifest))
    if manifest:
        writer.write_personal(manifest)
    else:
        writer.write_handout(game, facts, tree)
    if starter := writer.exercise.starter_file(game, assignment.settings.title):
        path = folder.write(f"student/{assignment.settings.stem}.mod", starter)
        written.lines.append(f"{path}, the starter file for the whole class")
    path = folder.write(f"student/{writer.checker.name}", writer.checker.content)
    written.lines.append(f"{path}, the checker for the whole class")
    if facts["is_cut_off"]:
        written.warnings.append(
            "The handout's tree is too large to show whole, so its `story` must give all the rules."
        )
    for subfolder in ("student", "personal", "instructor"):
        folder.remove_others(subfolder)
    for _, path in written.personal:
        if (stray := folder.path / "student" / path.name).exists():
            written.warnings.append(f"{stray} is one student's, in the folder for all. Remove it.")
    return written
