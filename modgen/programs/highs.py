"""HiGHS, the fastest back end here. It also finds a basis for the exact simplex method."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import highspy

from modgen.programs.program import Basis, Number, Program, Solution, Status

_STATUSES: dict[Any, Status] = {
    highspy.HighsModelStatus.kOptimal: "optimal",
    highspy.HighsModelStatus.kInfeasible: "infeasible",
    highspy.HighsModelStatus.kUnbounded: "unbounded",
    highspy.HighsModelStatus.kTimeLimit: "time limit",
}


def _floats(bounds: list[Number | None], missing: float) -> list[float]:
    return [missing if bound is None else float(bound) for bound in bounds]


def _model(program: Program) -> Any:
    model = highspy.HighsLp()
    model.num_col_, model.num_row_ = len(program.columns), len(program.rows)
    model.sense_ = highspy.ObjSense.kMaximize if program.maximize else highspy.ObjSense.kMinimize
    model.col_cost_ = [float(program.objective.get(column, 0)) for column in range(model.num_col_)]
    model.col_lower_ = _floats([column.lower for column in program.columns], -highspy.kHighsInf)
    model.col_upper_ = _floats([column.upper for column in program.columns], highspy.kHighsInf)
    model.row_lower_ = _floats([row.lower for row in program.rows], -highspy.kHighsInf)
    model.row_upper_ = _floats([row.upper for row in program.rows], highspy.kHighsInf)
    model.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
    model.a_matrix_.start_ = [0, *accumulate(len(row.terms) for row in program.rows)]
    model.a_matrix_.index_ = [column for row in program.rows for column in row.terms]
    model.a_matrix_.value_ = [float(entry) for row in program.rows for entry in row.terms.values()]
    if program.integers:
        kinds = (highspy.HighsVarType.kContinuous, highspy.HighsVarType.kInteger)
        model.integrality_ = [kinds[column.integer] for column in program.columns]
    return model


def _basis(found: Any) -> Basis | None:
    if not found.valid:
        return None
    states = [*found.col_status, *found.row_status]
    kinds = highspy.HighsBasisStatus
    basic = frozenset(index for index, state in enumerate(states) if state == kinds.kBasic)
    at_upper = frozenset(index for index, state in enumerate(states) if state == kinds.kUpper)
    return Basis(basic, at_upper)


def solve(program: Program, seconds: float, start: Sequence[float] = ()) -> Solution:
    highs = highspy.Highs()  # type: ignore[no-untyped-call]
    options = {"output_flag": False, "time_limit": seconds, "threads": 1, "mip_rel_gap": 0.0}
    if program.any_point:
        options["mip_abs_gap"] = 1e20
    for name, value in options.items():
        highs.setOptionValue(name, value)
    if highs.passModel(_model(program)) == highspy.HighsStatus.kError:
        return Solution("failed")
    if start:
        point = highspy.HighsSolution()
        point.col_value = list(start)
        highs.setSolution(point)
    highs.run()
    if highs.getModelStatus() == highspy.HighsModelStatus.kUnboundedOrInfeasible:
        highs.setOptionValue("presolve", "off")  # presolve cannot tell which
        highs.run()
    status = _STATUSES.get(highs.getModelStatus(), "failed")
    has_point = highs.getInfo().primal_solution_status == highspy.kSolutionStatusFeasible
    if status == "time limit" and has_point:
        status = "feasible"
    values = list(highs.getSolution().col_value) if status in ("optimal", "feasible") else []
    return Solution(status, values, _basis(highs.getBasis()))
