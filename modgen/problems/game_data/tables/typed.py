"""Are the tables and the target in a student's data the game's?"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from modgen.games.matching.alignment import Floats, align_exactly
from modgen.games.matching.comparison import Match, Tables, Truth
from modgen.games.nodes import PLAYERS
from modgen.games.tree import Game
from modgen.grading.findings import Finding, Verdict, finding
from modgen.grading.submission import Submission
from modgen.grading.thresholds import HARMLESS_ROUNDING
from modgen.languages.found_tables import FoundTables
from modgen.languages.table_signature import SETS
from modgen.mathprog.data import written
from modgen.problems.game_data.tables.labelled import row_named
from modgen.problems.game_data.tables.verdicts import judge_tables
from modgen.programs.data import Data
from modgen.programs.names import join_name


class Typed(NamedTuple):
    tables: Tables
    target: str
    """Its label, if the problem has one."""


def read_tables(data: Data, names: Sequence[str]) -> Typed:
    rows, columns = ([",".join(member) for member in data.sets[name][()]] for name in SETS)
    payoffs = [np.array([[data.params[t][i, j] for j in columns] for i in rows]) for t in names]
    places = {
        (side, i, j): join_name(name, (row, column))
        for side, name in enumerate(names)
        for (i, row), (j, column) in product(enumerate(rows), enumerate(columns))
    }
    target = written(data.params["target"][()]) if "target" in data.params else ""
    return Typed(Tables([rows, columns], payoffs, places), target)


def laid_over(typed: Typed, game: Game, target: str) -> Match:
    # The full normal form may repeat the target, and then has another answer.
    truth = Truth(game, PLAYERS[: len(typed.tables.payoffs)], may_be_full=not target)
    match, rows = truth.match(typed.tables), typed.tables.labels[0]
    if typed.target not in rows or match.kind not in ("same", "shifted"):
        return match

    def marked(payoffs: Floats, row: int) -> list[Floats]:
        return [payoffs - payoffs.min(), (np.indices(payoffs.shape)[0] == row).astype(float)]

    # A table with a symmetry can be laid over the game in several ways. Prefer target on target.
    mine = marked(typed.tables.payoffs[0], rows.index(typed.target))
    theirs = marked(truth.floats(match.truth)[0], row_named(match.truth, target))
    if aimed := align_exactly(mine, theirs, may_swap=False):
        return replace(match, alignment=replace(match.alignment, strategies=aimed.strategies))
    return match


def _turned(game: Game, match: Match) -> Finding | None:
    """A lone table whose rows are player 2's strategies, with either player's payoffs."""
    if match.kind != "other" or len(match.tables.payoffs) > 1:
        return None
    turned = replace(match.tables, payoffs=[match.tables.payoffs[0].T])
    if not any(Truth(game, [player]).is_in(turned) for player in PLAYERS):
        return None
    message = (
        "The players are the wrong way round. `A` has to have a row for each of player 1's "
        "strategies, and hold what player 1 gets."
    )
    return finding("transposed-table", message)


def _unequal_scales(match: Match) -> Finding | None:
    pairs = zip(match.alignment.scales, match.tables.payoffs, strict=True)
    scales = [scale for scale, table in pairs if table.any()]
    if match.kind not in ("same", "shifted") or len(scales) < 2:
        return None
    if math.isclose(scales[0], scales[1], rel_tol=HARMLESS_ROUNDING):
        return None
    message = (
        f"One table is scaled by {scales[0]:.6g} and the other by {scales[1]:.6g}. That changes "
        "the sum of the two payoffs, so use one scale for both."
    )
    return Finding("unequal-scales", message, "The two tables have to be on one scale.")


def _wrong_target(
    submission: Submission, match: Match, typed_target: str, target: str
) -> Finding | None:
    meant = dict(zip(match.tables.labels[0], match.alignment.strategies[0], strict=True))
    names, rows = match.truth.strategies[0], match.truth.numerators[0]
    given, right = meant.get(typed_target), row_named(match.truth, target)
    if given is not None and (rows[given] == rows[right]).all():
        return None
    message = f"`target` is {typed_target}"
    if given is not None and names[given] != typed_target:
        message += f", whose row is that of {names[given]}"
    message += f", but the task asks about {names[right]}"
    for label, strategy in meant.items():
        if strategy == right and label != names[right]:
            message += f", which is your {label}"
    (where, places), _ = submission.where_given("target")
    message += f". It is on {where}" if where else "."
    return Finding("wrong-target", message, "Check which strategy `target` is.", places=places)


def judge_typed(tables: FoundTables, submission: Submission, typed: Typed, target: str) -> Verdict:
    found, match = judge_tables(tables, submission), tables.match
    assert match
    if turned := _turned(tables.game, match):
        return replace(found, status="fail", findings=(turned,), slips=0)
    faults = [_unequal_scales(match)]
    if target and match.is_trusted:
        faults.append(_wrong_target(submission, match, typed.target, target))
    if not any(faults):
        return found
    earlier = () if found.status == "pass" else found.findings
    # The wrong row as the target is one more slip. Two scales are a misunderstanding.
    are_slips = not faults[0] and (found.status == "pass" or found.slips)
    findings = (*filter(None, faults), *earlier)
    return replace(
        found, status="fail", findings=findings, slips=found.slips + 1 if are_slips else 0
    )
