import gc
import json
import signal
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from modgen.cli.main import main
from modgen.core.worker import OBJECTS_BETWEEN_COLLECTIONS
from modgen.mathprog.outputs.report_writer import write_report
from modgen.mathprog.source import parse, render
from modgen.mathprog.translation import Translation

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # as the command does
# A job in the background ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
pytest.register_assert_rewrite("tests.support", "tests.grading.support")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    cases = Counter()
    for item in items:
        cases[item.function] += 1
        if item.get_closest_marker("sweep") and cases[item.function] % 3 != 1:
            item.add_marker("thorough")
        if "browser" in item.fixturenames:
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")
    # Or a busy machine would add lines of progress to what a command prints.
    monkeypatch.setattr("modgen.cli.console._SECONDS_BETWEEN_LINES", float("inf"))
    return tmp_path


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        Path("model.txt").unlink(missing_ok=True)  # left by the `translate` fixture
        with pytest.raises(SystemExit) as exit_:
            main([str(argument) for argument in arguments])
        # GLPK's scratch files belong in a worker's folder, and never in the user's.
        assert not Path("model.txt").exists()
        return Ran(exit_.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def translate():
    def run(text):
        source = parse(text)
        return Translation(render(source.before_solve()), [source.data] if source.data else [])

    return run


@pytest.fixture
def with_report(translate):
    """A model, and the report that GLPK's solution of it gives."""

    def hand_in(model):
        translation = translate(model)
        program, solution = translation.program, translation.problem.solve(20)
        report = (
            write_report("model", program, solution.values)
            if solution.values
            else "Status:     INTEGER EMPTY\n"
        )
        return {"poker_game.mod": model, "poker_game.out": report}

    return hand_in
