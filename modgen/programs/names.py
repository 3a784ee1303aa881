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


def label_of(value: float | str) -> str:
    """Write a number or a string as GLPK prints a subscript."""
    if not isinstance(value, str):
        return f"{value:.15g}"
    return value if re.fullmatch(r"[A-Za-z_][\w+.-]*", value, re.ASCII) else _quoted(value)


def _quoted(text: str) -> str:
    return "'{}'".format(text.replace("'", "''"))


def value_of(label: str) -> int | float | str:
    if re.fullmatch(STRING, label):
        return label[1:-1].replace(label[0] * 2, label[0])
    if not re.fullmatch(r"[-+]?\.?\d[\d.]*([eE][-+]?\d+)?", label):
        return label
    return int(float(label)) if float(label).is_integer() else float(label)
