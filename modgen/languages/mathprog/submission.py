"""What all MathProg submissions share, whether or not they began as a starter file."""

from collections.abc import Callable, Collection, Mapping

from modgen.core.printed import Printed
from modgen.grading import exhibits
from modgen.grading.findings import Exhibit, Verdict
from modgen.grading.submission import OtherOptima, Quotation, RepairTests, Reproduction, Submission
from modgen.languages.mathprog.models import places
from modgen.languages.mathprog.models.ampl import has_ampl_mathematics
from modgen.languages.mathprog.models.compiling import Compiled, judge_compiling
from modgen.languages.mathprog.repair.repairable import Repairable
from modgen.languages.mathprog.repair.search import find_repair
from modgen.languages.mathprog.repair.telling import with_description, with_pointer, with_repair
from modgen.languages.mathprog.reproduction import reproduce
from modgen.mathprog.source import parse
from modgen.programs.data import Data
from modgen.programs.output import Output


class MathProgSubmission(Repairable):
    def __init__(self, compiled: Compiled) -> None:
        self.compiled, self.program = compiled, compiled.program
        self.data = compiled.model.data if compiled.model else Data()
        self.data_name = compiled.data_file(0).name
        self.trouble, self.complaint = compiled.trouble, compiled.complaint

    @property
    def _numbers(self) -> Collection[str]:
        """Return the names in the data that hold the task's numbers."""
        return self.data.tables()

    @property
    def ignores_data(self) -> bool:
        model, program = self.compiled.model, self.program
        if model is None or program is None:
            return False
        stated = self.compiled.source.of_kind("constraint", "objective")
        used = model.depends_on(name for statement in stated for name in statement.mentions)
        numbers = {abs(a) for row in program.rows for a in row.terms.values()}
        return numbers <= {0, 1} and not used.intersection(self._numbers)

    def judge_compiling(self, *, with_printing: bool = False) -> Verdict:
        return judge_compiling(self.compiled, with_printing=with_printing)

    def reproduce(self, output: Output, others: Callable[[], OtherOptima]) -> Reproduction:
        return reproduce(self.compiled, output, others)

    def explain_and_repair(
        self, formulation: Verdict, tests: RepairTests | None
    ) -> tuple[Verdict, Submission | None]:
        file, found = self.compiled.file, None
        # Mathematics that may be right in AMPL has nothing to be repaired.
        if tests and not has_ampl_mathematics(parse(file.text)):
            found = find_repair(self, formulation, tests)
        if found is None:
            return with_pointer(formulation, self.compiled), None
        draft, repaired = found
        if draft.is_mostly_added(file.text):
            return with_description(formulation, draft), None
        if draft.is_mostly_new(file.text):
            return with_pointer(formulation, self.compiled), None
        return with_repair(formulation, file, draft), repaired

    def solution_exhibit(self, shown: Mapping[str, Printed]) -> Exhibit:
        assert self.program
        solution = self.compiled.quick_solution()
        return exhibits.rerun(self.program, solution, shown, is_mended=bool(self.complaint))

    def where_written(self, cell: str) -> Quotation:
        return places.where_written(self.compiled, cell)

    def where_given(self, name: str) -> tuple[Quotation, str]:
        return places.where_given(self.compiled, name)
