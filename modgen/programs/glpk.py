"""GLPK's solvers and its MathProg translator.

GLPK aborts the process on some input and cannot be interrupted, so use it only in a worker.
"""

import ctypes
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import swiglpk as glp

from modgen.programs.program import Basis, Number, Program, Row, Solution, Status, Terms, activity

_LP_STATUSES: dict[int, Status] = {
    glp.GLP_OPT: "optimal",
    glp.GLP_NOFEAS: "infeasible",
    glp.GLP_UNBND: "unbounded",
}
_MIP_STATUSES: dict[int, Status] = {**_LP_STATUSES, glp.GLP_FEAS: "feasible"}
_STATE_LETTERS = {
    glp.GLP_BS: "b",
    glp.GLP_NL: "l",
    glp.GLP_NU: "u",
    glp.GLP_NF: "f",
    glp.GLP_NS: "s",
}
_NO_BOUND = 1e308
_MAX_MILLISECONDS = 2**31 - 1
_WORK_BUDGET, _MOST_STEPS = 6 * 10**10, 50_000

glp.glp_term_out(glp.GLP_OFF)


def set_printing(on: bool) -> None:
    """Choose whether GLPK writes its messages to standard output."""
    glp.glp_term_out(glp.GLP_ON if on else glp.GLP_OFF)


def unused_name(name: str) -> str:
    """Delete any scratch file of this name. Emptying one instead makes ext4 wait for the disk."""
    Path(name).unlink(missing_ok=True)
    return name


def _bounds(lower: Number | None, upper: Number | None) -> tuple[int, float, float]:
    if lower is None:
        return (glp.GLP_FR, 0.0, 0.0) if upper is None else (glp.GLP_UP, 0.0, float(upper))
    if upper is None:
        return glp.GLP_LO, float(lower), 0.0
    return glp.GLP_FX if float(lower) == float(upper) else glp.GLP_DB, float(lower), float(upper)


def _finite(bound: float) -> float | None:
    return bound if abs(bound) < _NO_BOUND else None


def _simplex_settings() -> Any:
    settings = glp.glp_smcp()
    glp.glp_init_smcp(settings)
    settings.msg_lev = glp.GLP_MSG_OFF
    return settings


_Callback = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)


class _MipSettings(ctypes.Structure):
    """The start of `glp_iocp` in glpk.h, since swiglpk cannot set its callback from Python."""

    _fields_ = (
        *((name, ctypes.c_int) for name in ("msg_lev", "br_tech", "bt_tech")),
        *((name, ctypes.c_double) for name in ("tol_int", "tol_obj")),
        *((name, ctypes.c_int) for name in ("tm_lim", "out_frq", "out_dly")),
        ("cb_func", _Callback),
    )


def step_budget(program: Program) -> int:
    """Allow a few seconds of search. A step costs about the rows times the coefficients."""
    size = len(program.rows) * sum(len(row.terms) for row in program.rows)
    return min(_MOST_STEPS, _WORK_BUDGET // (1 + size))


def _stop_after(steps: int, settings: Any) -> object:
    """GLPK has no limit on nodes, but calls back a few times at each. Keep the result alive."""

    def count(tree: int, info: int) -> None:
        nonlocal steps
        steps -= 1
        if steps < 0:
            settings.tm_lim = 0

    callback = _MipSettings.from_address(int(settings.this)).cb_func = _Callback(count)
    return callback


class _RowBuffer:
    """GLPK's two arrays for a row, which start at 1. Views copy a row far faster than SWIG."""

    def __init__(self, size: int) -> None:
        self.arrays = glp.intArray(size), glp.doubleArray(size)
        self._columns = (ctypes.c_int * size).from_address(int(self.arrays[0].this))
        self._values = (ctypes.c_double * size).from_address(int(self.arrays[1].this))

    def fill(self, terms: Terms) -> int:
        self._columns[1 : len(terms) + 1] = [column + 1 for column in terms]
        self._values[1 : len(terms) + 1] = list(map(float, terms.values()))
        return len(terms)

    def terms(self, length: int) -> Terms:
        pairs = zip(self._columns[length:0:-1], self._values[length:0:-1], strict=True)
        return {column - 1: value for column, value in pairs}


class GlpkProblem:
    """A program inside GLPK. Its LP relaxation can be changed and solved again cheaply."""

    def __init__(self, program: Program | None = None) -> None:
        program = program or Program()
        self.handle = glp.glp_create_prob()
        self._objective: Terms = {}
        self._any_point = program.any_point
        self._simplex = _simplex_settings()
        if program.columns:
            glp.glp_add_cols(self.handle, len(program.columns))
        for index, column in enumerate(program.columns):
            self.set_bounds(index, column.lower, column.upper)
            if column.integer:
                glp.glp_set_col_kind(self.handle, index + 1, glp.GLP_IV)
        self.add_rows(program.rows)
        self.set_objective(program.objective, program.maximize)

    def __del__(self) -> None:
        if glp is not None:
            glp.glp_delete_prob(self.handle)

    def read(self, file: str, kind: str) -> bool:
        """Load a file of the kind "lp", "free mps" or "fixed mps", and say whether that worked."""
        if kind == "lp":
            return not glp.glp_read_lp(self.handle, None, file)
        layout = glp.GLP_MPS_FILE if kind == "free mps" else glp.GLP_MPS_DECK
        return not glp.glp_read_mps(self.handle, layout, None, file)

    def add_rows(self, rows: Sequence[Row]) -> None:
        if not rows:
            return
        buffer = _RowBuffer(1 + max(len(row.terms) for row in rows))
        for number, row in enumerate(rows, glp.glp_add_rows(self.handle, len(rows))):
            glp.glp_set_mat_row(self.handle, number, buffer.fill(row.terms), *buffer.arrays)
            glp.glp_set_row_bnds(self.handle, number, *_bounds(row.lower, row.upper))

    def set_bounds(self, column: int, lower: Number | None, upper: Number | None) -> None:
        glp.glp_set_col_bnds(self.handle, column + 1, *_bounds(lower, upper))

    def set_row_bounds(self, row: int, lower: Number | None, upper: Number | None) -> None:
        glp.glp_set_row_bnds(self.handle, row + 1, *_bounds(lower, upper))

    def set_objective(self, terms: Terms, maximize: bool) -> None:
        for index, coefficient in (dict.fromkeys(self._objective, 0) | terms).items():
            glp.glp_set_obj_coef(self.handle, index + 1, float(coefficient))
        glp.glp_set_obj_dir(self.handle, glp.GLP_MAX if maximize else glp.GLP_MIN)
        self._objective = terms

    def _enough_pivots(self) -> int:
        """GLPK cycles on some degenerate or badly scaled programs."""
        return 200 + 20 * int(glp.glp_get_num_rows(self.handle) + glp.glp_get_num_cols(self.handle))

    def relax(self, *, careful: bool = False) -> Status:
        """Solve the LP relaxation from the last basis; if `careful`, finish in rationals."""
        self._simplex.it_lim = self._enough_pivots()
        code = glp.glp_simplex(self.handle, self._simplex)
        if code == glp.GLP_EBOUND:
            return "infeasible"
        is_solved = not code or self._by_dual_simplex()
        if (not is_solved or careful) and glp.glp_exact(self.handle, self._simplex):
            glp.glp_std_basis(self.handle)
            if glp.glp_exact(self.handle, self._simplex):
                return "failed"
        return self._status()

    def _status(self) -> Status:
        return _LP_STATUSES.get(glp.glp_get_status(self.handle), "failed")

    def _by_dual_simplex(self) -> bool:
        """Try the dual method, which seldom stalls where the primal does, before slow rationals."""
        glp.glp_std_basis(self.handle)
        settings = _simplex_settings()
        settings.meth, settings.it_lim = glp.GLP_DUALP, self._simplex.it_lim
        if glp.glp_simplex(self.handle, settings) or self._status() != "optimal":
            glp.glp_std_basis(self.handle)
            return False
        return True

    def value(self, column: int) -> float:
        return float(glp.glp_get_col_prim(self.handle, column + 1))

    def _of_each_column(self, getter: Any) -> list[Any]:
        columns = range(1, glp.glp_get_num_cols(self.handle) + 1)
        return [getter(self.handle, column) for column in columns]

    def values(self) -> list[float]:
        return self._of_each_column(glp.glp_get_col_prim)

    def objective_value(self) -> float:
        return float(glp.glp_get_obj_val(self.handle))

    def basis(self) -> Basis:
        rows = glp.glp_get_num_rows(self.handle)
        states = self._of_each_column(glp.glp_get_col_stat)
        states += [glp.glp_get_row_stat(self.handle, row + 1) for row in range(rows)]
        basic = frozenset(index for index, state in enumerate(states) if state == glp.GLP_BS)
        at_upper = frozenset(index for index, state in enumerate(states) if state == glp.GLP_NU)
        return Basis(basic, at_upper)

    def solve(
        self,
        seconds: float = math.inf,
        *,
        presolve: bool = True,
        steps: int | None = None,
        is_strict: bool = False,
    ) -> Solution:
        """Solve as glpsol does.

        The presolver lets bounds slip by 0.001, which is too much for pinned values. `steps` limits
        a MIP's search as `seconds` does, but alike on every machine, and stops an LP that cycles.
        A strict search does not take 0.00001 for 0, which a big M would turn into a real error.
        """
        glp.glp_sort_matrix(self.handle)
        milliseconds = int(min(seconds * 1000, _MAX_MILLISECONDS))
        if not presolve:
            status = self.relax()
            if status != "optimal" or not glp.glp_get_num_int(self.handle):
                return Solution(status, self.values() if status == "optimal" else ())
        if glp.glp_get_num_int(self.handle):
            return self._solve_mip(milliseconds, presolve, steps, is_strict)
        settings = _simplex_settings()
        settings.tm_lim, settings.presolve = milliseconds, glp.GLP_ON
        if steps is not None:
            settings.it_lim = self._enough_pivots()
        code = glp.glp_simplex(self.handle, settings)
        if code in (glp.GLP_ETMLIM, glp.GLP_EITLIM):
            return Solution("time limit")
        status = self.relax() if code else self._status()
        return Solution(status, self.values() if status == "optimal" else (), self.basis())

    def _solve_mip(
        self, milliseconds: int, presolve: bool, steps: int | None, is_strict: bool
    ) -> Solution:
        settings = glp.glp_iocp()
        glp.glp_init_iocp(settings)
        settings.msg_lev, settings.tm_lim = glp.GLP_MSG_OFF, milliseconds
        settings.presolve = int(presolve)
        if is_strict:
            settings.tol_int = 1e-9
        settings.mip_gap = 1e20 if self._any_point else 0.0
        callback = None if steps is None else _stop_after(steps, settings)
        code = glp.glp_intopt(self.handle, settings)
        del callback
        if code == glp.GLP_ENODFS:
            return Solution("infeasible" if self.relax() == "infeasible" else "unbounded")
        unknown: Status = "time limit" if code == glp.GLP_ETMLIM else "failed"
        status = _MIP_STATUSES.get(glp.glp_mip_status(self.handle), unknown)
        if status not in ("optimal", "feasible"):
            return Solution(status)
        return Solution(status, self._of_each_column(glp.glp_mip_col_val))

    def to_program(self) -> Program:
        handle = self.handle
        count = glp.glp_get_num_cols(handle)
        program = Program(
            maximize=glp.glp_get_obj_dir(handle) == glp.GLP_MAX,
            constant=glp.glp_get_obj_coef(handle, 0),
            objective_name=glp.glp_get_obj_name(handle) or "",
        )
        for column in range(1, count + 1):
            lower, upper = glp.glp_get_col_lb(handle, column), glp.glp_get_col_ub(handle, column)
            integer = glp.glp_get_col_kind(handle, column) != glp.GLP_CV
            name = glp.glp_get_col_name(handle, column)
            program.add_column(name, _finite(lower), _finite(upper), integer=integer)
            if cost := glp.glp_get_obj_coef(handle, column):
                program.objective[column - 1] = cost
        buffer = _RowBuffer(count + 1)
        for row in range(1, glp.glp_get_num_rows(handle) + 1):
            lower, upper = glp.glp_get_row_lb(handle, row), glp.glp_get_row_ub(handle, row)
            terms = buffer.terms(glp.glp_get_mat_row(handle, row, *buffer.arrays))
            name = glp.glp_get_row_name(handle, row)
            program.rows.append(Row(name, terms, _finite(lower), _finite(upper)))
        return program


class Translator:
    """One pass of GLPK's MathProg translator. Each step says whether it succeeded."""

    def __init__(self) -> None:
        self._workspace: Any = glp.glp_mpl_alloc_wksp()
        self._solution_kind = glp.GLP_MIP

    def __del__(self) -> None:
        self.close()

    def close(self) -> None:
        """Free the translator, which only then flushes the model's output."""
        if glp is not None and self._workspace is not None:
            glp.glp_mpl_free_wksp(self._workspace)
        self._workspace = None

    def read(self, model_file: str, data_files: Sequence[str], *, own_data: bool = False) -> bool:
        """Read files but run no statement. Unless `own_data`, skip the model's data section."""
        if glp.glp_mpl_read_model(self._workspace, model_file, int(not own_data)):
            return False
        return not any(glp.glp_mpl_read_data(self._workspace, name) for name in data_files)

    def generate(self, output_file: str | None) -> bool:
        """Run the statements up to `solve`."""
        return not glp.glp_mpl_generate(self._workspace, output_file)

    def build(self) -> GlpkProblem:
        problem = GlpkProblem()
        glp.glp_mpl_build_prob(self._workspace, problem.handle)
        return problem

    def load_point(
        self, problem: GlpkProblem, values: Sequence[float], *, with_duals: bool = False
    ) -> None:
        """Make `values` the solution that the statements after `solve` will see.

        An LP's dual values are GLPK's own, since they go with any of its optimal points.
        """
        program = problem.to_program()
        objective = float(program.objective_value(values))
        levels = [activity(row.terms, values) for row in program.rows]
        size, read = f"{len(levels)} {len(values)}", glp.glp_read_mip
        lines = [f"s mip {size} o {objective!r}"]
        if with_duals and not program.integers and problem.solve().status == "optimal":
            self._solution_kind, read = glp.GLP_SOL, glp.glp_read_sol
            lines = [f"s bas {size} f f {objective!r}"]
        for letter, numbers, state_of, dual_of in (
            ("i", levels, glp.glp_get_row_stat, glp.glp_get_row_dual),
            ("j", values, glp.glp_get_col_stat, glp.glp_get_col_dual),
        ):
            for place, number in enumerate(numbers, 1):
                entry = repr(float(number))
                if read is glp.glp_read_sol:
                    state = _STATE_LETTERS[state_of(problem.handle, place)]
                    entry = f"{state} {entry} {dual_of(problem.handle, place)!r}"
                lines.append(f"{letter} {place} {entry}")
        Path(unused_name("point.txt")).write_text("\n".join([*lines, "e o f", ""]))
        if read(problem.handle, "point.txt"):
            raise RuntimeError("GLPK refused a solution of its own program")

    def finish(self, problem: GlpkProblem) -> bool:
        """Run the statements after `solve`."""
        return not glp.glp_mpl_postsolve(self._workspace, problem.handle, self._solution_kind)


def solve(program: Program, seconds: float) -> Solution:
    return GlpkProblem(program).solve(seconds)
