"""A script's data and containers as plain Python, whichever library holds them."""

import numbers
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

_DEEPEST = 8


def plain(value: Any, depth: int = 0) -> Any:
    """Return numbers, strings, lists, tuples and dicts, with None for anything else."""
    if depth > _DEEPEST or value is None:
        return None
    if isinstance(value, str):
        return str(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    if hasattr(value, "columns") and hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if hasattr(value, "items"):
        return {plain(key, depth + 1): plain(member, depth + 1) for key, member in value.items()}
    if hasattr(value, "toarray") or hasattr(value, "tolist"):
        return plain(value.toarray() if hasattr(value, "toarray") else value.tolist(), depth + 1)
    if isinstance(value, Iterable) and hasattr(value, "__len__"):
        members = [plain(member, depth + 1) for member in value]
        return tuple(members) if isinstance(value, tuple) else members
    try:
        return float(value)
    except (TypeError, ValueError):
        return None


def _subscripts(key: Any) -> list[Any]:
    parts = key if isinstance(key, tuple) else (key,)
    return [
        number if isinstance(number := plain(part), int | float) else str(part) for part in parts
    ]


def members(container: Any, key: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """Yield all that is not None in nested lists, dicts and arrays, with its subscripts."""
    is_indexed = getattr(type(container), "is_indexed", None)
    is_expression = hasattr(container, "constant") or (is_indexed and not container.is_indexed())
    if container is None or len(key) > _DEEPEST:
        return
    if is_expression:
        yield key, container
    elif is_indexed or isinstance(container, Mapping):
        for member_key, member in container.items():
            yield from members(member, (*key, *_subscripts(member_key)))
    elif hasattr(type(container), "tolist"):
        yield from members(container.tolist(), key)
    elif isinstance(container, list | tuple | type({}.values())):
        for place, member in enumerate(container):
            yield from members(member, (*key, place))
    else:
        yield key, container
