"""The scripts that `generate` writes in Python: a starter, and a solution."""

import textwrap
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from modgen.core.numbers import show
from modgen.formats.notebooks import notebook_of
from modgen.formats.text import shorten
from modgen.grading.signature import Signature
from modgen.languages.python.literals import table_rows

_WIDTH = 100
_UNWRITTEN = '''def build({arguments}):
    """{about}
    """
    model = pulp.LpProblem("model", pulp.LpMinimize)  # or pulp.LpMaximize
    raise NotImplementedError("Write your model in place of this line.")
    return {results}'''
_SOLVING = """{call}
model.solve()
for variable in model.variables():
    if variable.varValue:
        print(variable.name, "=", variable.varValue)"""


class ScriptParts(NamedTuple):
    """A script is its data, its `build`, and then some lines that solve the model."""

    signature: Signature
    data: str
    build: str

    def _solving(self) -> str:
        return _SOLVING.format(call=self.signature.call)

    def script(self, heading: str) -> str:
        imports = "import math\n\nimport pulp" if "math." in self.build else "import pulp"
        main = f'if __name__ == "__main__":\n{textwrap.indent(self._solving(), "    ")}'
        return f"{comment(heading)}\n\n{imports}\n\n{self.data}\n\n\n{self.build}\n\n\n{main}\n"

    def notebook(self, title: str, heading: str, requirements: Sequence[str]) -> str:
        install = f"%pip install -q {quoted_for_a_shell(requirements)}"
        cells = [install, "import pulp", self.data, self.build, self._solving()]
        plain = "".join(f"\\{mark}" if mark in "\\`*_[]<>$#" else mark for mark in shorten(title))
        return notebook_of(f"# {plain}\n\n{heading}", cells)


def quoted_for_a_shell(requirements: Iterable[str]) -> str:
    return " ".join(f'"{line}"' if set(line) & set("<>[ *!~") else line for line in requirements)


def comment(text: str) -> str:
    return textwrap.fill(shorten(text, 2_000), _WIDTH, initial_indent="# ", subsequent_indent="# ")


def unwritten_build(signature: Signature, about: str) -> str:
    lines = textwrap.indent(about.strip(), "    ").lstrip()
    results = signature.returned
    return _UNWRITTEN.format(arguments=", ".join(signature.arguments), about=lines, results=results)


def table_literal(name: str, rows: Sequence[Sequence[Fraction]], labels: Sequence[str]) -> str:
    """Python can hold a fraction as it is written, such as 1/3."""
    written = table_rows([list(map(show, row)) for row in rows])
    lines = (f"{row}  # {shorten(label, 60)}" for row, label in zip(written, labels, strict=True))
    return "\n".join([f"{name} = [", *lines, "]"])


def tables_literal(
    names: Sequence[str],
    tables: Sequence[Sequence[Sequence[Fraction]]],
    labels: Sequence[Sequence[str]],
) -> str:
    pairs = zip(names, tables, strict=False)
    written = (table_literal(name, table, labels[0]) for name, table in pairs)
    return "\n".join([comment(f"The columns are {', '.join(labels[1])}."), *written])


def blank_tables(names: Sequence[str]) -> str:
    lines = (f"{name} = []  # player {k}'s payoffs" for k, name in enumerate(names, 1))
    about = "Each table is a list of rows, one for each of player 1's strategies, in any order."
    return "\n".join([comment(about), *lines])
