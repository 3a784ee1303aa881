"""The imports keep to docs/architecture.md. Those in functions and for type hints count too."""

import ast
import re
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter

import pytest

from modgen.problems import PROBLEMS
from tests.support import ROOT

PACKAGE = ROOT / "modgen"


@cache
def sources():
    """Each module's tree, by its name within the package."""
    names = {path: path.relative_to(PACKAGE).with_suffix("") for path in PACKAGE.glob("*/**/*.py")}
    return {
        ".".join(name.parts).removesuffix(".__init__"): ast.parse(path.read_bytes())
        for path, name in names.items()
    }


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole.removeprefix("modgen.") in sources() else node.module


@cache
def imports():
    """Pairs of the product's own modules."""
    return {
        (module, name.removeprefix("modgen."))
        for module, tree in sources().items()
        for name in imported_by(tree)
        if name.startswith("modgen.")
    }


def is_within(module, *packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def test_imports_point_down_the_table_of_layers():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (`[\w/`, ]+`) \|", page.split("\n## ")[1])
    ranks = {
        name.replace("/", "."): rank
        for rank, row in enumerate(rows)
        for name in re.findall(r"[\w/]+", row)
    }

    def rank_of(module):
        return ranks[max((name for name in ranks if is_within(module, name)), key=len)]

    assert [pair for pair in imports() if rank_of(pair[1]) < rank_of(pair[0])] == []


def test_no_imports_run_in_a_circle():
    sorter = TopologicalSorter()
    for module, imported in imports():
        sorter.add(module, imported)
    assert set(sorter.static_order()) >= {"cli.main", "grading.grader"}


MATHPROG_READERS = ["languages.mathprog"]
MATHPROG_READERS += [f"mathprog.{name}" for name in ("source", "translation", "outputs.reader")]
ONE_PROBLEM = [f"problems.{name}" for name in (*PROBLEMS, "game_data", "own")]
BARRED = {
    "grading": ["games", "equilibria", "mathprog"],
    "languages": ["games.poker", "games.families", "equilibria"],
    "problems": MATHPROG_READERS,
    "problems.game_data": ["games.poker"],
    "course": [*ONE_PROBLEM, *MATHPROG_READERS],
    "cli": ONE_PROBLEM,
}


@pytest.mark.parametrize("package", BARRED)
def test_a_layer_knows_what_varies_only_through_its_seam(package):
    found = [
        (module, imported)
        for module, imported in imports()
        if is_within(module, package) and is_within(imported, *BARRED[package])
    ]
    assert found == []


def test_the_course_and_the_commands_never_compare_a_problems_name():
    def names_a_problem(node):
        is_default = isinstance(node, ast.Name) and node.id == "DEFAULT_PROBLEM"
        return is_default or (isinstance(node, ast.Constant) and node.value in PROBLEMS)

    asking = [
        (module, ast.unparse(node))
        for module, tree in sources().items()
        for node in ast.walk(tree)
        if is_within(module, "course", "cli") and isinstance(node, ast.Compare)
        if any(map(names_a_problem, ast.walk(node))) and "form" not in ast.unparse(node)
    ]
    # Solving a game for its equilibria is a job of its own, with flags of its own.
    assert asking == [("cli.solve", "problem != DEFAULT_PROBLEM")]


def test_the_course_and_the_commands_never_branch_on_the_class_of_an_exercise():
    asking = [
        (module, ast.unparse(node.test))
        for module, tree in sources().items()
        for node in ast.walk(tree)
        if is_within(module, "course", "cli") and isinstance(node, ast.If | ast.IfExp)
        if re.search(r"isinstance\(.*Exercise", ast.unparse(node.test))
    ]
    assert asking == []


def test_a_class_name_has_one_meaning():
    names = Counter(
        node.name
        for tree in sources().values()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    # Each modelling library has an `Adapter`, which a script's process loads by that name.
    assert [name for name, count in names.items() if count > 1] == ["Adapter"]


@pytest.mark.parametrize(
    ("library", "importer"), [("pulp", "cbc"), ("highspy", "highs"), ("swiglpk", "glpk")]
)
def test_each_solver_has_one_importer(library, importer):
    found = {
        module
        for module, tree in sources().items()
        if any(is_within(name, library) for name in imported_by(tree))
    }
    assert found == {f"programs.{importer}"}
