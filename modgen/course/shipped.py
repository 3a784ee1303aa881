"""The assignments and the manual that come with modgen. Finding them loads no library."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_SHIPPED_FOLDERS = (_PACKAGE / "shipped_assignments", _PACKAGE.parent / "assignments")


def shipped_assignments() -> dict[str, Path]:
    """Map each shipped assignment's name to its file. Gradescope's autograder has none."""
    paths = (path for folder in _SHIPPED_FOLDERS for path in folder.glob("*.toml"))
    return {path.stem: path for path in sorted(paths)}


def manual() -> Path:
    """Return the manual's first page, in an installed package or in a checkout."""
    installed = _PACKAGE / "manual"
    return (installed if installed.is_dir() else _PACKAGE.parent) / "README.md"


def is_assignment(name: str) -> bool:
    return name in shipped_assignments() or name.lower().endswith(".toml")


def is_shipped(path: Path) -> bool:
    return path in shipped_assignments().values()
