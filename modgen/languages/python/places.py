"""The line on which a script writes a piece of its data."""

import ast
import re

from modgen.grading.findings import Place
from modgen.grading.signature import Signature
from modgen.grading.submission import Quotation
from modgen.languages.python.source import ScriptText, bound_by
from modgen.programs.names import Key, label_of, split_name


def _key_of(node: ast.expr | None) -> Key:
    parts = node.elts if isinstance(node, ast.Tuple) else [node]
    constants = [part.value for part in parts if isinstance(part, ast.Constant)]
    return tuple(
        label_of(constant) for constant in constants if isinstance(constant, int | float | str)
    )


def _within(node: ast.expr, key: Key) -> ast.expr | None:
    if isinstance(node, ast.Call) and node.args:  # such as np.array([...])
        return _within(node.args[0], key)
    if not key:
        return node
    if isinstance(node, ast.List | ast.Tuple) and key[0].isdecimal():
        return _within(node.elts[int(key[0])], key[1:]) if int(key[0]) < len(node.elts) else None
    pairs = zip(node.keys, node.values, strict=True) if isinstance(node, ast.Dict) else ()
    for prefix, value in ((_key_of(prefix), value) for prefix, value in pairs):
        if prefix and key[: len(prefix)] == prefix:
            return _within(value, key[len(prefix) :])
    return None


def where_written(source: ScriptText, signature: Signature, cell: str) -> Quotation:
    """Quote the line on which a cell is written, if one literal gives the whole argument."""
    name, key = signature.cell(*split_name(re.sub(r"\]\[", ",", cell)))
    setting = [statement for statement in source.statements if name in bound_by(statement)]
    if len(setting) != 1 or not isinstance(setting[0], ast.Assign):
        return Quotation()
    if (node := _within(setting[0].value, key)) is None:
        return Quotation()
    where = source.where([node.lineno])
    if source.is_notebook:
        where = f"a line of {where}"
    words = f"{where} of {source.name}:{source.quoted([node.lineno])}"
    return Quotation(words, (Place(source.name, node.lineno),))
