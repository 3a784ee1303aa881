"""The assignments that come with modgen. Telling a name for one loads no library."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_SHIPPED_FOLDERS = (_PACKAGE / "shipped_assignments", _PACKAGE.parent / "assignments")


def shipped_assignments() -> dict[str, Path]:
    folder = next(folder for folder in _SHIPPED_FOLDERS if folder.is_dir())
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def is_assignment(name: str) -> bool:
    return name in shipped_assignments() or name.lower().endswith(".toml")
