"""One model in gurobipy and in Pyomo, and the environment that they are installed in."""

import socket

import pytest

import modgen
from modgen.core.errors import CannotStartError
from modgen.languages import with_pulp
from modgen.languages.python.running import libraries
from tests.languages.python.support import DATA, changed, graded, needs_sandbox, told
from tests.support import statuses

GUROBI = f"""import gurobipy as gp
{DATA}
def build(A):
    m = gp.Model()
    x = m.addVars(len(A))
    v = m.addVar(lb=-float("inf"))
    m.addConstr(x.sum() == 1)
    m.addConstrs(sum(A[i][j] * x[i] for i in x) >= v for j in range(len(A[0])))
    m.setObjective(v, gp.GRB.MAXIMIZE)
    return m, x
build(A)[0].optimize()
"""
PYOMO = f"""import pyomo.environ as pyo
{DATA}
def build(A):
    m = pyo.ConcreteModel()
    m.I = pyo.RangeSet(len(A))
    m.x = pyo.Var(m.I, domain=pyo.NonNegativeReals)
    m.v = pyo.Var()
    m.total = pyo.Constraint(expr=sum(m.x.values()) == 1)
    m.replies = pyo.ConstraintList()
    for column in zip(*A):
        m.replies.add(sum(column[i - 1] * m.x[i] for i in m.I) >= m.v)
    m.aim = pyo.Objective(expr=m.v, sense=pyo.maximize)
    return m, m.x
pyo.SolverFactory("cbc").solve(build(A)[0])
"""
INDICATORS = """import gurobipy as gp
A, B = [[2, 0], [0, 1]], [[1, 0], [0, 2]]
def build(A, B):
    m = gp.Model()
    x, y = m.addVars(len(A)), m.addVars(len(A[0]))
    for mine, theirs, table in ((x, y, A), (y, x, list(zip(*B)))):
        best = m.addVar(lb=-gp.GRB.INFINITY)
        m.addConstr(mine.sum() == 1)
        for i, row in enumerate(table):
            used, earned = m.addVar(vtype="B"), sum(a * theirs[j] for j, a in enumerate(row))
            m.addConstr(best >= earned)
            m.addConstr((used == 1) >> (best <= earned))
            m.addConstr((used == 0) >> (mine[i] == 0))
    return m, x, y
"""


def judged(script, **options):
    return graded(script, libraries=("gurobipy", "pyomo"), **options)


@needs_sandbox
@pytest.mark.slow
def test_gurobipy_and_pyomo():
    """These share one test, since installing them takes longer than all the rest."""
    assert statuses(judged(GUROBI)) == statuses(judged(PYOMO)) == "pppp"
    assert statuses(judged(changed({">= v for": ">= v * v for"}, GUROBI))) == "prrr"
    assert "not linear" in told(judged(changed({">= m.v)": ">= m.v**3)"}, PYOMO)))
    assert statuses(judged(PYOMO.replace('"cbc"', '"cplex"'))) == "pppr"

    bounded = judged(changed({'lb=-float("inf")': ""}, GUROBI), repairs=True)
    assert bounded.parts["formulation"].repair.text == GUROBI and "lower bound 0" in told(bounded)
    minimised = judged(changed({", sense=pyo.maximize": ""}, PYOMO), repairs=True)
    assert minimised.parts["formulation"].repair.text == PYOMO

    nash = {"problem": "nash", "game": modgen.bimatrix([[2, 0], [0, 1]], [[1, 0], [0, 2]])}
    found = judged(INDICATORS, **nash)
    assert statuses(found) == "pppp" and len(found.parts["formulation"].findings) == 1
    assert statuses(judged(changed({"(used == 0)": "(used == 1)"}, INDICATORS), **nash)) == "pffp"
    with_sets = INDICATORS.replace('vtype="B"', "").replace(
        "(used == 1) >> (best <= earned)", "used == best - earned"
    )
    with_sets = changed(
        {"addConstr((used == 0) >> (mine[i] == 0))": "addSOS(1, [used, mine[i]])"}, with_sets
    )
    assert statuses(judged(with_sets, **nash)) == "pppp"


def test_pulp_has_one_version():
    assert with_pulp(["PuLP", "pulp-extras"]) == ("pulp==3.3.2", "pulp-extras")
    assert with_pulp(["numpy", "pulp>=2"]) == ("pulp==3.3.2", "numpy")


@pytest.mark.thorough
def test_a_failed_installation_names_its_cause_and_leaves_nothing(monkeypatch, scratch):
    with socket.create_server(("127.0.0.1", 0)) as server:
        closed = server.getsockname()[1]
    monkeypatch.setenv("XDG_CACHE_HOME", str(scratch))
    for name in ("PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{closed}/" if name == "PIP_INDEX_URL" else "")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(scratch / "none"))
    with pytest.raises(CannotStartError, match="the package index cannot be reached"):
        libraries.install(["a-package-that-nobody-has"], print)
    assert not libraries.folder_for(["a-package-that-nobody-has"]).exists()
