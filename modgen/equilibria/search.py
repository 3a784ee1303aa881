"""What the steps of one search share: the solver, the clock, and the story so far."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from modgen.core.deadline import Deadline
from modgen.programs.exact import make_exact
from modgen.programs.program import Program, Solution
from modgen.programs.solvers import SOLVER_NAMES, other_solver, propose

Progress = Callable[[str], None]

MIP_PATIENCE_SECONDS = 10
"""After this long on one MIP, exact pivoting is the better bet."""


def silent(message: str) -> None:
    """Ignore a message about progress."""


@dataclass
class Search:
    solver: str
    deadline: Deadline = field(default_factory=Deadline)
    progress: Progress = silent
    setback: str = ""
    """Why the solver was given up on, if it was."""
    replaced: str = ""
    """The solver that was asked for, if it could not start."""

    @property
    def solver_name(self) -> str:
        name = SOLVER_NAMES[self.solver]
        if self.replaced:
            return f"{name} (as {SOLVER_NAMES[self.replaced]} cannot start on this machine)"
        return name

    def propose(self, program: Program, patience: float = MIP_PATIENCE_SECONDS) -> Solution:
        if self.setback:
            return Solution("failed")
        proposal = propose(program, self.solver, self.deadline.remaining(patience))
        if proposal.status == "cannot start" and not self.replaced:
            self.replaced, self.solver = self.solver, other_solver(self.solver)
            return self.propose(program, patience)
        return proposal

    def exact_point(self, program: Program) -> Sequence[Fraction] | None:
        return self.make_exact(program, self.propose(program))

    def make_exact(self, program: Program, proposal: Solution) -> Sequence[Fraction] | None:
        """Return an exactly feasible point of a MIP that has one, or None if the solver fails."""
        if self.setback:
            return None
        if proposal.values:
            found = make_exact(program, proposal, self.deadline)
            if found.status == "optimal":
                return found.values
        self.deadline.check()
        reason = "gave no answer that holds exactly"
        if proposal.status == "time limit":
            reason = f"found no point in {MIP_PATIENCE_SECONDS} s"
        self.setback = f"{self.solver_name} {reason}"
        return None

    def method(self, program: str) -> str:
        if self.setback:
            return f"Lemke's algorithm in exact arithmetic, because {self.setback}"
        return f"{program} with {self.solver_name}"
