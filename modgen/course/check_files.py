"""The small file that gives a student's checker one assignment's checks."""

import json
from pathlib import Path
from typing import Any

from modgen.core.errors import InputError

CHECKS_FORMAT, CHECKS_ENDING, OWN_CHECKS = 1, ".check", "checks.json"

StoredTasks = dict[str, dict[str, Any]]


def tasks_in(path: Path, own_checks: Path) -> StoredTasks:
    """Read a file's tasks, and refuse a file that is for another version of the checker.

    `own_checks` is the file inside the checker, which tells what code the checker has.
    """
    try:
        stored = json.loads(path.read_bytes())
        code, tasks = stored["code"], dict(stored["tasks"])
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{path} is damaged. Download it again, and do not edit it.") from None
    if code != json.loads(own_checks.read_bytes())["code"]:
        raise InputError(
            f"{path} is for another version of the checker. Install the wheel that came with it, "
            "as its handout shows."
        )
    return tasks
