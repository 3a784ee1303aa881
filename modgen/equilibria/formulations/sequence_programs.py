"""Programs over sequences (Koller, Megiddo and von Stengel, 1996; von Stengel, 1996).

A plan x obeys E x = e: the empty sequence has probability 1, and each move shares out that of
its parent. Against a plan y, a best response's value is the least v with E'v >= A y, so v has
one entry per move, and the slack of a sequence's row is its regret. The two templates
`sequence_lp.mod` and `sequence_mip.mod` are the same programs in MathProg.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import compress

from modgen.equilibria.objectives import Objective
from modgen.games.nodes import PLAYERS
from modgen.games.sequence_form import SequenceForm
from modgen.games.strategies import Plan, best_values
from modgen.programs.program import Number, Program, Terms, activity
from modgen.programs.simplex import ExactSolution

_COMFORTABLE = 1000


def solver_unit(form: SequenceForm) -> int:
    """Return a divisor that keeps payoff coefficients near 1, and whole where they are small."""
    largest = max((abs(payoff) for pair in form.entries.values() for payoff in pair), default=0)
    return largest if largest > _COMFORTABLE else 1


class _Builder:
    """Payoffs enter as `entry / unit`; with `form.scale` as the unit they are the real ones."""

    def __init__(self, form: SequenceForm, unit: int) -> None:
        self.form, self.unit, self.program = form, unit, Program()
        self._share = cache(lambda entry: entry if unit == 1 else Fraction(entry, unit))

    def _plan_columns(self, player: int, name: str) -> list[int]:
        sequences = range(self.form.moves[player].sequence_count)
        return [self.program.add_column(f"{name}[{sequence}]") for sequence in sequences]

    def _value_columns(self, player: int, name: str, total: str) -> list[int]:
        """Add a column for the value of the whole game, and then one for each move's value."""
        moves = range(1, len(self.form.moves[player]) + 1)
        names = [total, *(f"{name}[{move}]" for move in moves)]
        return [self.program.add_column(column_name, None) for column_name in names]

    def _flow_rows(self, player: int, plan: list[int]) -> None:
        self.program.add_row(f"start{player + 1}", {plan[0]: 1}, 1, 1)
        for number, move in enumerate(self.form.moves[player], 1):
            terms = {plan[sequence]: 1 for sequence in move.sequences} | {plan[move.parent]: -1}
            self.program.add_row(f"flow{player + 1}[{number}]", terms, 0, 0)

    def _regrets(
        self, player: int, values: list[int], payoffs: list[dict[int, int]], against: list[int]
    ) -> list[Terms]:
        """Return E'v - A y: for each sequence, its move's value less what the sequence earns."""
        rows: list[Terms] = [
            {against[reply]: self._share(-entry) for reply, entry in row.items()} for row in payoffs
        ]
        rows[0][values[0]] = 1
        for number, move in enumerate(self.form.moves[player], 1):
            rows[move.parent][values[number]] = -1
            for sequence in move.sequences:
                rows[sequence][values[number]] = 1
        return rows


class MaximinLp(_Builder):
    """The plan that guarantees a player the most. The duals are the opponent's plan."""

    def __init__(self, form: SequenceForm, player: int, unit: int) -> None:
        super().__init__(form, unit)
        self.plan = self._plan_columns(player, "x")
        self.values = self._value_columns(1 - player, "v", "u")
        program = self.program
        program.objective = {self.values[0]: 1}
        program.maximize, program.objective_name = True, "guarantee"
        program.add_row("guarantee", program.objective)
        self._flow_rows(player, self.plan)
        replies = range(form.moves[1 - player].sequence_count)
        self.payoffs: list[dict[int, int]] = [{} for _ in replies]
        """The player's own payoffs, by the opponent's sequence."""
        for sequence, row in enumerate(form.rows[player]):
            for reply, entry in row.items():
                self.payoffs[reply][sequence] = entry
        self.first_reply = len(program.rows)
        regrets = self._regrets(1 - player, self.values, self.payoffs, self.plan)
        for sequence, terms in enumerate(regrets):
            program.add_row(f"reply[{sequence}]", terms, None, 0)

    def plans(self, solution: ExactSolution) -> list[Plan]:
        plan = [solution.values[column] for column in self.plan]
        return [plan, list(solution.duals[self.first_reply :])]

    def point(self, plans: Sequence[Plan]) -> list[Number]:
        """Return every column's value at an equilibrium, for player 1's program."""
        moves = self.form.moves[1]
        worth = [Fraction(activity(dict(row), plans[0])) / self.unit for row in self.payoffs]
        by_move = []
        for move in reversed(moves):
            by_move.append(min(worth[sequence] for sequence in move.sequences))
            worth[move.parent] += by_move[-1]
        return [*plans[0], worth[0], *reversed(by_move)]


class SequenceMip(_Builder):
    """Each sequence is either never played or has no regret."""

    def __init__(self, form: SequenceForm, unit: int, objective: Objective | None = None) -> None:
        super().__init__(form, unit)
        program = self.program
        self.plan = [self._plan_columns(0, "x1"), self._plan_columns(1, "x2")]
        self._values = [self._value_columns(0, "v1", "u1"), self._value_columns(1, "v2", "u2")]
        self._regret = [self._plan_columns(0, "r1"), self._plan_columns(1, "r2")]
        self._unused = [self._binary_columns(0, "b1"), self._binary_columns(1, "b2")]
        self._payoffs = [columns[0] for columns in self._values]
        if objective and objective.weights:
            program.objective = dict.fromkeys(compress(self._payoffs, objective.weights), 1)
            program.maximize, program.objective_name = objective.maximize, "goal"
            program.add_row("goal", program.objective)
        for player in PLAYERS:
            self._constrain(player)

    def _binary_columns(self, player: int, name: str) -> dict[int, int]:
        return {
            sequence: self.program.add_column(f"{name}[{sequence}]", 0, 1, integer=True)
            for sequence in range(1, self.form.moves[player].sequence_count)
        }

    def _constrain(self, player: int) -> None:
        program, moves, tag = self.program, self.form.moves[player], player + 1
        x, r, b = self.plan[player], self._regret[player], self._unused[player]
        self._flow_rows(player, x)
        payoffs = self.form.rows[player]
        regrets = self._regrets(player, self._values[player], payoffs, self.plan[1 - player])
        for sequence, terms in enumerate(regrets):
            program.add_row(f"regret{tag}[{sequence}]", terms | {r[sequence]: -1}, 0, 0)
        program.add_row(f"best{tag}", {r[0]: 1}, 0, 0)
        # No regret at a move exceeds all the payoffs that can follow it, added up without signs.
        stakes = [sum(map(abs, row.values())) for row in payoffs]
        big_m: dict[int, Number] = {}
        for move in reversed(moves):
            at_stake = sum(stakes[sequence] for sequence in move.sequences)
            stakes[move.parent] += at_stake
            big_m |= dict.fromkeys(move.sequences, self._share(at_stake))
        for sequence, binary in b.items():
            program.add_row(f"unused{tag}[{sequence}]", {x[sequence]: 1, binary: 1}, None, 1)
        for sequence, binary in b.items():
            terms = {r[sequence]: 1, binary: -big_m[sequence]}
            program.add_row(f"used{tag}[{sequence}]", terms, None, 0)
        for number, move in enumerate(moves, 1):
            unused = {b[sequence]: 1 for sequence in move.sequences}
            program.add_row(f"some{tag}[{number}]", unused, None, len(unused) - 1)

    def steer(self) -> None:
        """The relaxation overstates payoffs, so pushing them down leads to an equilibrium."""
        self.program.objective = dict.fromkeys(self._payoffs, 1)
        self.program.any_point = True

    def fix_welfare(self, total: Fraction) -> None:
        """Add a row that makes the players' payoffs add up to `total`.

        In a constant-sum game, this alone makes every point of the relaxation an equilibrium.
        """
        welfare = total * self.form.scale / self.unit
        self.program.add_row("welfare", dict.fromkeys(self._payoffs, 1), welfare, welfare)

    def plans(self, values: Sequence[Fraction]) -> list[Plan]:
        return [[values[column] for column in columns] for columns in self.plan]

    def point(self, plans: Sequence[Plan]) -> list[Number]:
        """Return every column's value at an equilibrium."""
        point: list[Number] = [0] * len(self.program.columns)
        for player in PLAYERS:
            values = best_values(self.form, player, plans[1 - player])
            worth = [value * self.form.scale / self.unit for value in values]
            point[self.plan[player][0]], point[self._values[player][0]] = 1, worth[0]
            for number, move in enumerate(self.form.moves[player], 1):
                best = max(worth[sequence] for sequence in move.sequences)
                point[self._values[player][number]] = best
                for sequence in move.sequences:
                    point[self.plan[player][sequence]] = plans[player][sequence]
                    point[self._regret[player][sequence]] = best - worth[sequence]
                    point[self._unused[player][sequence]] = int(worth[sequence] < best)
        return point
