from dataclasses import replace

import pytest

from modgen.course.marks import assessing
from modgen.problems.setting.scenarios import scenario_digest

_ASSESSED = {}


@pytest.fixture(autouse=True)
def assess_each_submission_once(monkeypatch):
    """Most tests here hand in the same few files, and are about whose they are."""
    assess = assessing.assess

    def remembered(task, collection, seconds):
        key = (
            task.given if isinstance(task.given, str) else scenario_digest(task.given.game),
            replace(task, given=None),
            tuple(collection.files),
            tuple(collection.skipped),
        )
        if key not in _ASSESSED:
            _ASSESSED[key] = assess(task, collection, seconds)
        return _ASSESSED[key]

    monkeypatch.setattr(assessing, "assess", remembered)
