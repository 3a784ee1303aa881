import pytest

from modgen.course.marks import assessing
from modgen.course.marks.cache import game_digest

_ASSESSED = {}


@pytest.fixture(autouse=True)
def assess_each_submission_once(monkeypatch):
    """Most tests here hand in the same few files, and are about whose they are."""
    assess = assessing.assess

    def remembered(task, collection, seconds):
        key = (
            game_digest(task.given.game),
            tuple(collection.files),
            tuple(collection.skipped),
            task.seed,
            task.repairs,
            task.exhibits,
        )
        if key not in _ASSESSED:
            _ASSESSED[key] = assess(task, collection, seconds)
        return _ASSESSED[key]

    monkeypatch.setattr(assessing, "assess", remembered)
