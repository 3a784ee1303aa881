"""Deal each student a fair variant, or say which ranges are too narrow for that."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from modgen.core.errors import InputError
from modgen.core.numbers import show_count
from modgen.course.assignment import Assignment
from modgen.course.people.students import Student, merged
from modgen.course.variants.manifest import Manifest, Variant
from modgen.course.variants.ranges import KingQueenRanges, Ranges
from modgen.course.variants.redrawing import Redrawer
from modgen.equilibria.search import Progress, silent
from modgen.formats.game_options import Options
from modgen.formats.text import plural
from modgen.games.families import KING_QUEEN
from modgen.games.poker.game import Poker
from modgen.games.poker.king_queen import KingQueen
from modgen.problems.setting.exercise import ExerciseOnGames
from modgen.problems.setting.fairness import Answer, Candidate, Standard
from modgen.problems.setting.scenarios import DataScenario, Scenario

MAX_STUDENTS = 5000
_SAMPLE, _MOST_SAMPLED, _MOST_DRAWS = 30, 300, 400
_MOST_COMPARED = 12
"""Among this many fair draws, a student gets the one whose strategies are the least used."""
_TOO_CLOSE = "have an answer too close to another student's"
_OTHER_SIZE = "give a table of"
_KEEP_THE_SIZE = (
    "In [variants], draw nothing that changes the number of choices. For an option that is a list, "
    "give a range for each place in it, or whole lists to choose from."
)
_SAMPLE_KEY = "a sample of the ranges"


class Dealt(NamedTuple):
    manifest: Manifest
    summary: list[str]
    """These sentences tell the instructor how alike the variants are."""


def _ranges(assignment: Assignment, exercise: ExerciseOnGames) -> Ranges | KingQueenRanges:
    if slots := assignment.slots():
        return Ranges(slots)
    game, options = assignment.game(), assignment.family.options
    if (
        exercise.has_default_ranges
        and assignment.family is KING_QUEEN
        and isinstance(game, KingQueen)
    ):
        first, second = game.setting.antes
        if len(game.bets) == 2 and first == second:
            return KingQueenRanges()
    if not options:
        raise InputError(
            f"{assignment.path}: variants need a game with options, and {assignment.family.name} "
            "has none. Use a named game, or a function in a .py file."
        )
    names = [option.name for option in options]
    example = "ante" if "ante" in names else names[0]
    raise InputError(
        f"{assignment.path}: variants of this game need the values to draw from. Add a [variants] "
        f"section with lines like `{example} = {{ from = 5, to = 30 }}`, for any of: "
        f"{', '.join(names)}."
    )


class _Dealer:
    def __init__(self, assignment: Assignment, seed: str, progress: Progress) -> None:
        self._assignment, self._seed = assignment, seed
        assert isinstance(assignment.exercise, ExerciseOnGames)
        self._game, self._exercise = assignment.game(), assignment.exercise
        self._original = self._exercise.candidate(self._game, (), None)
        self.ranges = _ranges(assignment, self._exercise)
        assignment.refuse(self._exercise.refuse_if_too_large_to_vary)
        self._refused: dict[object, str] = {}
        """The reason for each combination that nobody can be given any more."""
        self._sample: list[tuple[Options, Candidate]] = []
        self.standard, self.supports = Standard(), Counter[tuple[bool, ...]]()
        self._is_plain = isinstance(self.ranges, KingQueenRanges) and not any(
            map(assignment.options.get, ("raises", "rake_cap"))
        )
        """If so, each student gets their first fair draw, so a seed always gives the same games."""
        if not self._is_plain:
            progress("Trying the ranges")
            self._set_standard()
        self._taken = self._exercise.dealt_answers(self.standard)

    def candidate(self, game: Scenario, answer: Answer = ()) -> Candidate:
        assert not isinstance(game, DataScenario)
        return self._exercise.candidate(game, answer, self._original)

    def _set_standard(self) -> None:
        drawn = islice(self.ranges.draws(self._seed, _SAMPLE_KEY), _MOST_SAMPLED)
        self._sample = list(islice(self._fair_among(drawn), _SAMPLE))
        candidates = [candidate for _, candidate in self._sample]
        self.standard = Standard.that_suits(candidates, self._original)
        fair = (candidate for candidate in candidates if not self.standard.quick_flaw(candidate))
        self.supports = Counter({candidate.support: 0 for candidate in fair})

    def _candidate(self, drawn: Options) -> Candidate | str:
        """Return the candidate that the drawn options make, or the reason why they make none."""
        try:
            game = self._assignment.family.game(self._assignment.options | drawn)
            assert not isinstance(game, DataScenario)
            decks = {len(poker.cards) for poker in (game, self._game) if isinstance(poker, Poker)}
            if len(decks) > 1:  # the tree of a large deck takes seconds to build
                return f"{_OTHER_SIZE} another size than that of [game], by their number of cards"
            shape, own_shape = game.normal_shape(), self._game.normal_shape()
            if shape != own_shape:
                sizes = (" x ".join(map(show_count, counts)) for counts in (shape, own_shape))
                return "{} {}, where that of [game] is {}".format(_OTHER_SIZE, *sizes)
            candidate = self.candidate(game)
        except InputError as error:
            return f"make no game ({str(error).rstrip('.')})"
        if candidate.starter != self._original.starter:
            return "have other choices than the starter file of [game], which all students get"
        return candidate

    def _fair_among(self, draws: Iterator[Options]) -> Iterator[tuple[Options, Candidate]]:
        for drawn in draws:
            if tuple(drawn.items()) in self._refused:
                continue
            candidate = self._candidate(drawn)
            flaw = candidate if isinstance(candidate, str) else candidate.flaw()
            if flaw:
                self._refuse(drawn, flaw)
            elif isinstance(candidate, Candidate):
                yield drawn, candidate

    def _refuse(self, drawn: Options, reason: str) -> None:
        self._refused[tuple(drawn.items())] = reason

    def _free(self, student: Student) -> Iterator[tuple[Options, Candidate]]:
        most = None if self._is_plain else _MOST_DRAWS
        draws = islice(self.ranges.draws(self._seed, student.key), most)
        for drawn, candidate in self._fair_among(draws):
            flaw = self.standard.quick_flaw(candidate)
            if flaw or self._taken.has_near(candidate):
                self._refuse(drawn, flaw or _TOO_CLOSE)
            else:
                yield drawn, candidate

    def refuse_if_too_few(self, needed: int, class_size: str) -> None:
        if needed > self.ranges.count:
            games = plural(self.ranges.count, "game")
            raise InputError(self.shortage(f"give only {games}, for {class_size}"))

    def keep(self, variant: Variant) -> None:
        self.take(self.candidate(variant.scenario(), variant.answer))

    def take(self, candidate: Candidate) -> None:
        self._taken.add(candidate)
        self.supports[candidate.support] += 1

    def deal(self, student: Student) -> Variant | None:
        free = self._free(student)
        while compared := self._to_compare(free):
            for drawn, candidate in sorted(
                compared, key=lambda pair: self.supports[pair[1].support]
            ):
                if flaw := self.standard.misreading_flaw(candidate):
                    self._refuse(drawn, flaw)
                    continue
                self.take(candidate)
                options, family = self._assignment.options | drawn, self._assignment.family
                return Variant(student, options, candidate.answer, family)
        return None

    def _to_compare(
        self, free: Iterator[tuple[Options, Candidate]]
    ) -> list[tuple[Options, Candidate]]:
        compared, least = [], min(self.supports.values(), default=0)
        for drawn, candidate in islice(free, 1 if self._is_plain else _MOST_COMPARED):
            compared.append((drawn, candidate))
            if self.supports[candidate.support] <= least:
                break
        return compared

    def _moves_the_answer(self, name: str) -> bool:
        others = [drawn[name] for drawn in islice(self.ranges.draws(self._seed, name), 4)]
        is_compared = False
        for drawn, candidate in self._sample[:3]:
            for other in (self._candidate(drawn | {name: v}) for v in others if v != drawn[name]):
                if isinstance(other, Candidate):
                    is_compared = True
                    if other.answer != candidate.answer:
                        return True
        return not is_compared

    def summary(self) -> Iterator[str]:
        answer, supports = self._exercise.answer_word, len(+self.supports)
        if self.standard.unique:
            yield f"Each game has exactly one {answer}, and no two students have the same."
        else:
            yield (
                f"These games may have more than one {answer}. No student's answer in the key is "
                "right for another's game."
            )
        if supports == 1:
            yield "All play the same strategies, with different probabilities."
        else:
            yield f"The answers use {supports} different sets of strategies."
        if titles := sorted({misreading.title for misreading in self.standard.excused}):
            yield (
                "These mistakes may leave the answer right, and cost only the data's points: "
                f"{'; '.join(titles)}."
            )

    def shortage(self, what: str) -> str:
        """`what` says how far short the ranges fall, as in "give only 4 games, for 9 students"."""
        sentences = [f"{self._assignment.path}: the ranges {what}."]
        if self._refused:
            [(reason, _)] = Counter(self._refused.values()).most_common(1)
            sentences.append(f"Most often, the draws that failed {reason}.")
            if reason.startswith(_OTHER_SIZE):
                return " ".join([*sentences, _KEEP_THE_SIZE])
        names = sorted(self.ranges.names, key=self.ranges.count_of)
        telling = [name for name in names if self._moves_the_answer(name)]
        counted = [f"{name} ({plural(self.ranges.count_of(name), 'value')})" for name in telling]
        fixed = [
            option.name
            for option in self._assignment.family.options
            if option.name not in names and option.kind in ("amount", "amounts", "antes", "any")
        ]
        remedies = []
        if counted:
            verb = "widen" if self._sample or self._is_plain else "change"
            remedies.append(f"{verb} {' or '.join(counted)}")
        if fixed and self._sample:
            remedies.append(f"add another of the game's options ({', '.join(fixed)})")
        sentences.append(f"In [variants], {', or '.join(remedies) or 'no option will help'}.")
        if idle := [name for name in names if name not in telling]:
            sentences.append(f"The answer does not depend on {' or '.join(idle)}.")
        return " ".join(sentences)


def _check_seed(seed: str, earlier: Manifest | None) -> str:
    stretched = hashlib.pbkdf2_hmac("sha256", seed.encode(), b"modgen variants", 100_000)
    seed_check = stretched.hex()[:16]
    if earlier and earlier.seed_check != seed_check:
        raise InputError(
            "The variants were made with another seed. Give that one, or delete the manifest to "
            "deal everyone a new game."
        )
    return seed_check


def assign_variants(
    assignment: Assignment,
    roster: Sequence[Student],
    seed: str,
    earlier: Manifest | None = None,
    progress: Progress = silent,
) -> Dealt:
    """Everyone in the earlier manifest keeps their variant, even if they left the roster."""
    seed_check = _check_seed(seed, earlier)
    variants = dict(earlier.variants) if earlier else {}
    students = merged(earlier.students if earlier else [], roster)
    if len(students) > MAX_STUDENTS:
        raise InputError(
            f"The roster is past the limit of {MAX_STUDENTS:,} students. Split the class."
        )
    if earlier and (departure := assignment.departure_from(earlier)):
        raise InputError(departure)
    scenario, class_size = assignment.scenario_to_set(), plural(len(students), "student")
    dealer = (
        Redrawer(assignment, scenario, seed)
        if isinstance(scenario, DataScenario)
        else _Dealer(assignment, seed, progress)
    )
    dealer.refuse_if_too_few(len(students) - len(variants), class_size)
    for variant in variants.values():
        dealer.keep(variant)
    for number, student in enumerate(students, 1):
        if student.key in variants:
            variants[student.key] = replace(variants[student.key], student=student)
            continue
        progress(f"Dealing variants: {number:,} of {len(students):,}")
        if not (dealt := dealer.deal(student)):
            found = plural(len(variants), "fair variant")
            raise InputError(dealer.shortage(f"yielded {found}, for {class_size}"))
        variants[student.key] = dealt
    section = assignment.settings.problem
    numbers = earlier.moodle_numbers if earlier else {}
    manifest = Manifest(seed_check, variants, (section.kind, section.target), numbers)
    return Dealt(manifest, list(dealer.summary()))


def with_answers(assignment: Assignment, manifest: Manifest) -> Manifest:
    """Solve the variants whose answers a correction has changed."""
    variants = dict(manifest.variants)
    for key, variant in manifest.variants.items():
        if not variant.answer:
            answer = assignment.exercise.answer_to(variant.scenario())
            variants[key] = replace(variant, answer=answer)
    return replace(manifest, variants=variants)
