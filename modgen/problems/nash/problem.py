"""How a model of the Nash problem is graded. It is written from scratch, in any names."""

from dataclasses import replace

from modgen.equilibria.algorithms.extreme import QUICK_STRATEGIES, extreme_equilibria
from modgen.games.matching.comparison import Tables, Truth
from modgen.games.normal_form import bimatrix
from modgen.grading.findings import Verdict, finding
from modgen.grading.problem import Attempt, DataFit, Problem
from modgen.grading.running import Example, Run, Runner
from modgen.grading.submission import OtherOptima, Reproduction, Submission
from modgen.languages.from_scratch import FromScratch, ScratchSubmission
from modgen.problems.game_data.given import GivenGame
from modgen.problems.game_data.tables.verdicts import fit_of, judge_tables
from modgen.problems.nash.answer import judge_equilibrium
from modgen.problems.nash.examples import examples
from modgen.problems.nash.formulation import judge_on_hidden_and_own_games, prepare_games
from modgen.problems.nash.hidden_games import MOST_EQUILIBRIA, game_of_tables
from modgen.problems.nash.trial import NashTrial
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Program


def _solves(program: Program, tables: Tables) -> bool:
    assert tables.columns
    game = game_of_tables(tables)
    columns = dict(zip(game.answer, [*tables.columns[0], *tables.columns[1]], strict=True))
    try:
        return NashTrial(Run(program, columns, data_text=""), game).fault is None
    except InconclusiveError:
        return False


class NashAttempt(Attempt):
    submission: ScratchSubmission

    def __init__(self, submission: ScratchSubmission, *, is_own_check: bool) -> None:
        self.submission, self._found_tables = submission, submission.found_tables
        self._is_own_check = is_own_check

    @property
    def fit(self) -> DataFit:
        return fit_of(self._found_tables)

    def judge_data(self) -> Verdict:
        return self.submission.unread or judge_tables(self._found_tables, self.submission)

    def with_blame_shared(self, data: Verdict, formulation: Verdict | None) -> Verdict:
        tables = self._found_tables
        if not tables.match or not tables.misused:
            return data
        if not tables.match.misreads_rules and (not formulation or formulation.status == "fail"):
            message = (
                "The right tables are in the data, but a faulty formulation uses them wrongly, so "
                "it is unclear which part is to blame."
            )
            return data.doubted("tables-misused", message)
        if tables.source == "nudging" and tables.reach_constraints:
            return data
        message = "The data holds the right tables, but other payoffs reach the constraints."
        return data.adding(finding("tables-misused", message))

    def _test_formulation(self, seed: str) -> Verdict:
        found = judge_on_hidden_and_own_games(self.submission, seed)
        if self._is_own_check and found.status == "fail" and self._is_right_for_costs(seed):
            message = (
                "The model treats a table as costs, which its player keeps low. It is right if "
                "that table does hold costs, which this check cannot tell."
            )
            return found.doubted("payoffs-unclear", message)
        return found

    def judge_formulation(self, seed: str) -> Verdict:
        found = super().judge_formulation(seed)
        return replace(found, inferred=f"{self._found_tables.describe()} {found.inferred}".strip())

    def _is_right_for_costs(self, seed: str) -> bool:
        for other in self.submission.as_costs():
            own_game = other.own_game
            is_likely = own_game and _solves(own_game.run.program, own_game.tables)
            if is_likely and judge_on_hidden_and_own_games(other, seed).status == "pass":
                return True
        return False

    def judge_answer(self, reproduction: Reproduction) -> Verdict:
        return judge_equilibrium(self._found_tables.game, self._found_tables.match, reproduction)

    def suits_own_data(self, reproduction: Reproduction) -> bool:
        if self._found_tables.match is None:
            return False
        tables = self._found_tables.match.tables
        typed_game = tables.as_game()
        match = Truth(typed_game).match(tables)
        return judge_equilibrium(typed_game, match, reproduction).status == "pass"

    def examples(self, runner: Runner) -> list[Example]:
        assert self.submission.own_game
        return examples(runner, self.submission.own_game)

    def other_optima(self) -> OtherOptima:
        """The extreme equilibria of the student's own game, when they are quick to list."""
        own_game = self.submission.own_game
        if not own_game or sum(own_game.tables.payoffs[0].shape) > QUICK_STRATEGIES:
            return OtherOptima()
        trial = NashTrial(own_game.run, game_of_tables(own_game.tables))
        extremes = extreme_equilibria(trial.game.table)
        points = [trial.point_of(profile) for profile in extremes.profiles[:MOST_EQUILIBRIA]]
        return OtherOptima(points, len(points) == len(extremes.profiles) and extremes.are_isolated)


class NashProblem(Problem[GivenGame]):
    def prepare(self, seed: str) -> None:
        prepare_games(seed)

    def contract(self, given: GivenGame | None) -> FromScratch:
        return FromScratch(given.game if given else None, _solves)

    def attempt(self, given: GivenGame | None, submission: Submission) -> Attempt:
        assert isinstance(submission, ScratchSubmission)
        return NashAttempt(submission, is_own_check=given is None)

    def judge_answer_without_model(
        self, given: GivenGame | None, reproduction: Reproduction
    ) -> Verdict:
        # A check asks only whether the output shows strategies, so any game will do.
        return judge_equilibrium(
            given.game if given else bimatrix([[0]], [[0]]), None, reproduction
        )


PROBLEM = NashProblem()
