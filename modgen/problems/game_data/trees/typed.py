"""Is a student's data the sequence form of the game? If not, where does it differ?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from modgen.core.numbers import common_denominator, show, simplest
from modgen.formats.text import plural, shorten
from modgen.games.matching.alignment import is_rounding_of
from modgen.games.misreadings import SWAPPED
from modgen.games.nodes import PLAYERS
from modgen.games.sequence_form import Moves, SequenceForm
from modgen.games.tree import Game, GameTree, Misreading
from modgen.grading.findings import CORRECTION, Exhibit, Finding, Place, Verdict, verdict
from modgen.grading.submission import Submission
from modgen.grading.thresholds import FOLLOWED_CELLS, NAMEABLE_AGREEMENT
from modgen.mathprog.data import written
from modgen.programs.data import Data

_SHOWN, _MOST_LINES_MARKED, _MOST_LISTED = 4, 40, 60
Pair = tuple[str, str]


@dataclass(frozen=True)
class TypedTree:
    """A sequence form as a data section has it, whether or not it is any tree's."""

    parents: list[dict[str, str]]
    homes: list[dict[str, str]]
    """For each player, the information set of each sequence."""
    payoffs: dict[Pair, float]
    scale: float

    @classmethod
    def of(cls, form: SequenceForm) -> "TypedTree":
        parents = [{str(h): str(m.parent) for h, m in enumerate(moves, 1)} for moves in form.moves]
        homes = [
            {"0": "0"} | {str(s): str(h) for h, move in enumerate(moves, 1) for s in move.sequences}
            for moves in form.moves
        ]
        payoffs = {
            (str(s), str(t)): payoff / form.scale for (s, t), (payoff, _) in form.entries.items()
        }
        return cls(parents, homes, payoffs, 1)

    def differences(self, true: "TypedTree", scale: float) -> list[Pair]:
        """The endings whose payoff is not the true one times `scale`. One left out is 0."""
        pairs = sorted({*self.payoffs, *true.payoffs}, key=lambda p: [(len(s), s) for s in p])
        typed = np.array([self.payoffs.get(pair, 0.0) for pair in pairs])
        right = np.array([scale * true.payoffs.get(pair, 0.0) for pair in pairs])
        return [
            pair for pair, fits in zip(pairs, is_rounding_of(typed, right), strict=True) if not fits
        ]

    def rounding(self, true: "TypedTree") -> float:
        """The most by which a payoff is off."""
        return max(
            abs(a / self.scale - true.payoffs.get(pair, 0)) for pair, a in self.payoffs.items()
        )

    def as_form(self, true: SequenceForm) -> SequenceForm | None:
        """Return the typed tree as a sequence form if it keeps the true numbering, makes a tree,
        and has a fair share of the endings.
        """
        known = TypedTree.of(true)
        is_numbered = self.homes == known.homes and all(
            self.parents[p].keys() == known.parents[p].keys()
            and set(self.parents[p].values()) <= self.homes[p].keys()
            and all(pair[p] in self.homes[p] for pair in self.payoffs)
            for p in PLAYERS
        )
        if not is_numbered or len(self.payoffs) < FOLLOWED_CELLS * len(known.payoffs):
            return None
        moves = (Moves(), Moves())
        for p in PLAYERS:
            for h, move in enumerate(true.moves[p], 1):
                parent = int(self.parents[p][str(h)])
                if parent >= move.sequences[0]:
                    return None
                moves[p].visit(move.infoset, parent)
        values = {pair: simplest(a) / simplest(self.scale) for pair, a in self.payoffs.items()}
        scale = common_denominator(values.values())
        entries = {(int(s), int(t)): (int(a * scale), 0) for (s, t), a in values.items()}
        return SequenceForm(moves, entries, scale, None)


def read_tree(data: Data) -> TypedTree:
    parents, homes = (
        [{key[0]: written(v) for key, v in data.params[f"{name}{tag}"].items()} for tag in "12"]
        for name in ("parent", "at")
    )
    payoffs = {(key[0], key[1]): value for key, value in data.numbers("A").items()}
    return TypedTree(parents, homes, payoffs, float(data.params["scale"][()]))


def misread_forms(game: Game) -> Iterator[tuple[Misreading, SequenceForm]]:
    if isinstance(game, GameTree):
        yield from ((misreading, other.sequence_form) for misreading, other in game.misread_games())
    form = game.sequence_form
    yield SWAPPED, replace(form, entries={pair: paid[::-1] for pair, paid in form.entries.items()})


def _told(
    submission: Submission, code: str, lead: str, hint: str, faults: list[tuple[str, str]]
) -> Finding:
    """Make one finding of `faults`, each of which is a cell's name and a sentence about it."""
    lines, places = [lead], list[Place]()
    for number, (cell, sentence) in enumerate(faults[:_MOST_LINES_MARKED]):
        where, cell_places = submission.where_written(cell)
        places += cell_places
        if number < _SHOWN:
            lines += [sentence, *([f"It is on {where}"] if where else [])]
    if len(faults) > _SHOWN:
        lines.append(f"{plural(len(faults) - _SHOWN, 'more is', 'more are')} wrong.")
    return Finding(code, "\n".join(lines), hint, places=tuple(dict.fromkeys(places)))


def _wrong_numbering(
    game: Game, submission: Submission, typed: TypedTree, true: TypedTree
) -> Finding | None:
    faults = []
    for tag, p in zip("12", PLAYERS, strict=True):
        for name, mine, right in (
            ("INFO", typed.parents, true.parents),
            ("SEQ", typed.homes, true.homes),
        ):
            if absent := [label for label in right[p] if label not in mine[p]]:
                faults.append(("", f"{name}{tag} lacks {shorten(', '.join(absent))}."))
            if spare := [label for label in mine[p] if label not in right[p]]:
                faults.append(
                    ("", f"{name}{tag} has {shorten(', '.join(spare))}, which the game lacks.")
                )
        faults += [
            (f"at{tag}[{s}]", f"at{tag}[{s}] is {typed.homes[p][s]}, but the starter file has {h}.")
            for s, h in true.homes[p].items()
            if typed.homes[p].get(s, h) != h
        ]
    lead = "The sequences and information sets are not those of the starter file."
    return _told(submission, "wrong-numbering", lead, lead, faults) if faults else None


def _wrong_parents(
    game: Game, submission: Submission, typed: TypedTree, true: TypedTree
) -> Finding | None:
    faults = []
    for p, moves in enumerate(game.sequence_form.moves):
        names = dict(zip(true.homes[p], moves.names(), strict=True))
        for (h, right), move in zip(true.parents[p].items(), moves, strict=True):
            if (given := typed.parents[p].get(h, right)) != right:
                cell = f"parent{p + 1}[{h}]"
                sentence = (
                    f"{cell} is {given} ({names.get(given, 'no sequence')}), but the sequence that "
                    f'leads to "{move.infoset.name}" is {right} ({names[right]}).'
                )
                faults.append((cell, sentence))
    lead = f"{plural(len(faults), 'parent is', 'parents are')} wrong."
    hint = "A parent is the player's own last choice before an information set. Check each."
    return _told(submission, "wrong-parent", lead, hint, faults) if faults else None


def _wrong_payoffs(
    game: Game, submission: Submission, typed: TypedTree, true: TypedTree
) -> Finding | None:
    form, wrong = game.sequence_form, typed.differences(true, typed.scale)
    if not wrong:
        return None
    names = [dict(zip(true.homes[p], form.moves[p].names(), strict=True)) for p in PLAYERS]
    faults = []
    for s, t in wrong:
        cell, ending = f"A[{s},{t}]", f'"{names[0].get(s, s)}" against "{names[1].get(t, t)}"'
        given = (
            f"{cell} is {typed.payoffs[s, t] + 0.0:.10g}"
            if (s, t) in typed.payoffs
            else f"({s},{t}) is not in ENDS"
        )
        if (s, t) in true.payoffs:
            value = Fraction(form.entries[int(s), int(t)][0], form.scale)
            right = (
                f"payoff times chance is {show(value)}, or {value * typed.scale:.10g} on your scale"
            )
            faults.append((cell, f"{given}, but for {ending}, {right}."))
        else:
            faults.append((cell, f"{given}, but the game cannot end with {ending}."))
    for misreading, other in misread_forms(game):
        if not typed.differences(TypedTree.of(other), typed.scale):
            fault = (
                "are player 2's, and not player 1's" if misreading is SWAPPED else misreading.fault
            )
            hint = f"The payoffs follow a misreading of the rules. Read again {misreading.topic}."
            return _told(submission, misreading.code, f"The payoffs {fault}.", hint, faults[:1])
    if len(wrong) <= max(1, (1 - NAMEABLE_AGREEMENT) * len(true.payoffs)):
        lead = f"{plural(len(wrong), 'payoff is', 'payoffs are')} wrong."
        return _told(submission, "wrong-payoff", lead, f"{lead} Check the data for slips.", faults)
    hint = "Many payoffs are wrong. Work out a few again from the rules, one ending at a time."
    return _told(submission, "wrong-tables", f"{len(wrong)} payoffs are wrong.", hint, faults)


def _judged(game: Game, submission: Submission, typed: TypedTree, true: TypedTree) -> Verdict:
    if (typed.parents, typed.homes) == (true.parents, true.homes):
        if not typed.differences(true, typed.scale):
            return verdict("pass", "payoffs-match", "The parents and the payoffs are the game's.")
        largest = [max(map(abs, tree.payoffs.values())) for tree in (typed, true)]
        if all(largest) and not typed.differences(true, scale := largest[0] / largest[1]):
            message = (
                f"A / scale is {scale / typed.scale:.6g} times the game's payoff times chance. "
                "That keeps the plan, but not its value."
            )
            return verdict("review", "scaled-payoffs", message, "Check `scale`, and the chances.")
    faults = (
        find(game, submission, typed, true)
        for find in (_wrong_numbering, _wrong_parents, _wrong_payoffs)
    )
    return Verdict("fail", tuple(filter(None, faults)))


def _entries(typed: TypedTree, true: TypedTree) -> Iterator[tuple[str, str, str]]:
    """Each entry's name, the student's value, and the right one if that differs."""
    for p in PLAYERS:
        for h, right in true.parents[p].items():
            given = typed.parents[p].get(h, "none")
            yield f"parent{p + 1}[{h}]", given, "" if given == right else right
    wrong = typed.differences(true, typed.scale)
    for pair in dict.fromkeys((*typed.payoffs, *wrong)):
        given = f"{typed.payoffs[pair] + 0.0:.10g}" if pair in typed.payoffs else "none"
        right = f"{true.payoffs[pair] * typed.scale:.10g}" if pair in true.payoffs else "none"
        yield f"A[{','.join(pair)}]", given, right if pair in wrong else ""


def _marked_entries(typed: TypedTree, true: TypedTree) -> Exhibit:
    entries, note = list(_entries(typed, true)), "The wrong entries are marked."
    if len(entries) > _MOST_LISTED:
        entries, note = [entry for entry in entries if entry[2]], "Only the wrong ones are listed."
    rows = [
        (name, f"{given}{CORRECTION}{right}" if right else given) for name, given, right in entries
    ]
    marked = [(row, 1) for row, (_, _, right) in enumerate(entries, 1) if right]
    return Exhibit("Your entries", (("Entry", "Value"), *rows), tuple(marked), note)


def judge_tree(game: Game, submission: Submission, typed: TypedTree) -> Verdict:
    true = TypedTree.of(game.sequence_form)
    found = _judged(game, submission, typed, true)
    table = _marked_entries(typed, true)
    if found.status == "pass" or not table.marked:
        return found
    # Under another numbering or on another scale, a mark would blame a right entry.
    if found.status == "review" or typed.homes != true.homes:
        return replace(found, exhibits=(table,))
    *first, last = found.findings
    are_slips = {finding.code for finding in found.findings} <= {"wrong-parent", "wrong-payoff"}
    findings = (*first, replace(last, tables=(table,)))
    return replace(found, findings=findings, slips=len(table.marked) if are_slips else 0)


def is_near_enough(game: Game, typed: TypedTree) -> bool:
    """Whether the payoffs are the game's but for a few, or for one of the usual misreadings."""
    forms = (game.sequence_form, *(form for _, form in misread_forms(game)))
    allowed = max(1, (1 - NAMEABLE_AGREEMENT) * len(game.sequence_form.entries))
    return any(len(typed.differences(TypedTree.of(form), typed.scale)) <= allowed for form in forms)
