"""A student's model, ready to be run on other data. Use it only in a worker."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from modgen.mathprog.data import data_section, home_set, with_tuples_as_tables
from modgen.mathprog.inputs import displayed
from modgen.mathprog.source import Statement, behind, depths, render
from modgen.mathprog.tidy import without_comments
from modgen.mathprog.translation import Translation, TranslationError
from modgen.programs.data import Cells, Data
from modgen.programs.names import Key
from modgen.programs.program import Program

_DOMAIN_PREFIX = "modgen_domain_of_"


@lru_cache(maxsize=4)
def _translated(model: str, data: str) -> Program:
    """Translate a model to a program, which callers share and must not change."""
    return Translation(model, [data]).program


def _display(
    statements: Sequence[Statement], data: Sequence[str], names: Iterable[str], more: str = ""
) -> Data:
    shown = "".join(f"display {name};\n" for name in names)
    return displayed(statements, more + shown, data)


def _without_integrality(declaration: Statement) -> Statement:
    head = declaration.tokens[: declaration.head_length]
    rest = declaration.tokens[declaration.head_length :]
    kept = [t for t, depth in zip(rest, depths(rest), strict=True) if depth or t.text != "integer"]
    # Commas between attributes are optional, and a stray one is an error.
    kept = [t for t, depth in zip(kept, depths(kept), strict=True) if depth or t.text != ","]
    return declaration.with_tokens((*head, *kept))


@dataclass(frozen=True)
class Model:
    statements: tuple[Statement, ...]
    """Only those that define the program."""
    data: Data
    is_rewritten: bool = False
    """Whether tables that the student's model computes were moved into its data."""

    @classmethod
    def read(cls, statements: Sequence[Statement], data_texts: Sequence[str]) -> "Model":
        """GLPK prints the data after generating the program, so defaults in use are included."""
        words = set(re.findall(r"\w+", " ".join(map(without_comments, data_texts))))
        declarations = [s for s in statements if s.kind in ("set", "param")]
        declared = {declaration.name for declaration in declarations}

        def is_supplied(declaration: Statement) -> bool:
            rest = {token.text for token in declaration.tokens[declaration.head_length :]}
            derived = "default" in declaration.attributes and bool(rest & declared)
            return not declaration.is_computed and (declaration.name in words or not derived)

        supplied = [declaration.name for declaration in declarations if is_supplied(declaration)]
        try:
            data = _display(statements, data_texts, supplied)
        except TranslationError:  # GLPK checks data only when it is used
            used = {name for statement in statements for name in statement.mentions}
            data = _display(statements, data_texts, [name for name in supplied if name in used])
        return cls(tuple(statements), data)

    @cached_property
    def declarations(self) -> dict[str, Statement]:
        return {s.name: s for s in self.statements if s.kind in ("set", "param", "var")}

    @cached_property
    def _strict_text(self) -> str:
        tables = self.data.tables()
        return render(
            _without_integrality(s) if s.kind == "param" and s.name in tables else s
            for s in self.statements
        )

    @cached_property
    def _lenient_text(self) -> str:
        tables = self.data.tables()
        return render(
            s.cut(s.head_length) if s.kind == "param" and s.name in tables else s
            for s in self.statements
            if s.kind != "check"
        )

    def program(self, data: Data | str, *, lenient: bool = False) -> Program:
        """Tables may always hold fractions; if `lenient`, the model's checks on them go too."""
        text = self._lenient_text if lenient else self._strict_text
        return _translated(text, data if isinstance(data, str) else data_section(data))

    def domains(self, data: Data, *, checked: bool = True) -> dict[str, list[Key]]:
        """The subscripts that each indexed parameter needs, given the sets and sizes in `data`.

        Unless `checked`, the model's conditions on those sets and sizes are left out.
        """
        in_sets = {name: data.sets[home_set(name)][()] for name in data.params if home_set(name)}
        indexed = [
            name for name in data.params if name not in in_sets and self.declarations[name].domain
        ]
        extra = "".join(
            f"param {_DOMAIN_PREFIX}{name} "
            f"{' '.join(t.text for t in self.declarations[name].domain)} := 0;\n"
            for name in indexed
        )
        declarations = [
            s.cut(s.head_length) if not checked and s.name in {*data.sets, *data.params} else s
            for s in self.statements
            if s.kind in ("set", "param")
        ]
        shown = _display(
            declarations, [data_section(data)], (_DOMAIN_PREFIX + name for name in indexed), extra
        )
        return in_sets | {n: list(shown.params.get(_DOMAIN_PREFIX + n, ())) for n in indexed}

    def behind(self, names: Iterable[str]) -> list[Statement]:
        """The declarations of these names, and of all that those use in turn."""
        return behind(self.declarations, names)

    def depends_on(self, names: Iterable[str]) -> set[str]:
        """The supplied sets and parameters behind these names."""
        return {s.name for s in self.behind(names)} & {*self.data.sets, *self.data.params}

    def openings(self) -> Iterator["Model"]:
        """The same program with ever more of its numbers as tables in the data."""
        yield self
        unsupplied = [s for s in self.statements if s.kind == "param" and s.domain]
        unsupplied = [s for s in unsupplied if s.name not in self.data.params]
        # A table whose default is a formula, as in `B default -A[i,j]`, can be given as data.
        if tables := self._tables([s.name for s in unsupplied if "default" in s.attributes]):
            yield replace(self, data=Data(self.data.sets, self.data.params | tables))
        if (unfolded := with_tuples_as_tables(self.data)) != self.data:
            yield replace(self, data=unfolded)
        used = {name for s in self.statements if s.kind == "constraint" for name in s.mentions}
        if tables := self._tables([s.name for s in unsupplied if s.name in used]):
            bare = (s.cut(s.head_length) if s.name in tables else s for s in self.statements)
            yield Model(tuple(bare), Data(self.data.sets, self.data.params | tables), True)

    def _tables(self, names: list[str]) -> dict[str, Cells]:
        """The values of those among these parameters that are tables."""
        try:
            values = (
                _display(self.statements, [data_section(self.data)], names) if names else Data()
            )
        except TranslationError:
            return {}
        return {name: values.params[name] for name in values.tables()}
