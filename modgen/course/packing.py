"""modgen's own files, for the archives that carry part of it to another machine."""

import re
from collections.abc import Collection
from importlib.metadata import requires
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
GRADING_NEEDS = ("beautifulsoup4", "filetype", "numpy", "python-flint", "swiglpk")
PYTHON_NEEDS = ("filelock", "platformdirs", "psutil", "pydantic")
SANDBOX_NEEDS = ("nono-py", "pyseccomp")


def requirements(names: Collection[str]) -> list[str]:
    return [line for line in requires("modgen") or () if re.split(r"[^\w-]", line)[0] in names]


def source_files() -> list[Path]:
    """List all the files of modgen that grading can depend on."""
    return sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.mod"), *PACKAGE.rglob("*.py.in")])


def name_within(path: Path) -> str:
    return path.relative_to(PACKAGE).as_posix()
