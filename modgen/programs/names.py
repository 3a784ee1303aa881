"""The names of a program's columns and rows, such as `p[1,'big bet']`."""

import re

STRING = r"""'(?:[^'\n]|'')*+'|"(?:[^"\n]|"")*+\""""
Key = tuple[str, ...]
"""Subscripts as GLPK prints them, which is also how a data section takes them."""

_SUBSCRIPT = re.compile(rf"{STRING}|[^,]+")
_SPELLINGS = str.maketrans({"(": "[", ")": "]", "~": "-", " ": "_", "'": None, '"': None})


def subscripts(text: str) -> Key:
    return tuple(_SUBSCRIPT.findall(text))


def family_of(name: str) -> str:
    return name.partition("[")[0]


def split_name(name: str) -> tuple[str, Key]:
    family, _, rest = name.partition("[")
    return family, subscripts(rest[:-1])


def join_name(family: str, key: Key) -> str:
    return f"{family}[{','.join(key)}]" if key else family


def canonical(name: str) -> str:
    """The same for a name and for what LP files, CBC or AMPL make of it."""
    return name.translate(_SPELLINGS)
