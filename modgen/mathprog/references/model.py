"""An instructor's model with its data. Use it only in a worker."""

import contextlib
import copy
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from modgen.formats.text import shorten
from modgen.mathprog.data import data_section
from modgen.mathprog.inputs import members_of, read_inputs, spaced
from modgen.mathprog.references.comments import comment_beside, words_about
from modgen.mathprog.references.roles import Role, roles_in, sets_run_over
from modgen.mathprog.source import Statement, Token, behind, parse, render, scan
from modgen.mathprog.tidy import without_comments
from modgen.mathprog.translation import Translation, TranslationError, check_syntax
from modgen.programs.data import Data
from modgen.programs.names import Key
from modgen.programs.program import Program

ENLARGEMENT = 100
_LONGEST_RULE = 160


class RefusedDataError(Exception):
    """The model does not take some data. The line is the data's if `is_in_data`."""

    def __init__(self, reason: str, line: int, is_in_data: bool) -> None:
        super().__init__(reason, line, is_in_data)
        self.reason, self.line, self.is_in_data = reason, line, is_in_data


@contextlib.contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except TranslationError as error:
        reason = shorten(error.message, 200)
        raise RefusedDataError(reason, error.line, error.data_file is not None) from None


def _enlarged(statement: Statement, constants: Collection[str]) -> Statement:
    def grown(token: Token) -> Token:
        is_chosen = token.kind == "number" and token.text in constants
        return token._replace(text=f"({ENLARGEMENT} * {token.text})") if is_chosen else token

    tokens = list(map(grown, statement.tokens))
    if statement.name in constants:
        start = statement.words.index(":=")
        tokens[start] = tokens[start]._replace(text=f":= {ENLARGEMENT} * (")
        tokens[-1] = tokens[-1]._replace(text=");")
    return statement.with_tokens(tokens)


def has_data_section(text: str) -> bool:
    return bool(parse(text).data)


class ReferenceModel:
    def __init__(self, text: str, data_text: str = "") -> None:
        """Parse a model. Its data is `data_text`, or else its own data section."""
        self.text, source = text, parse(text)
        self.data_text, self.statements = data_text or source.data, source.before_solve()
        self._declared = {s.name: s for s in self.statements if s.kind in ("set", "param", "var")}
        self._sets_and_params = [s for s in self._declared.values() if s.kind != "var"]
        self._rendered = render(self.statements)
        supplied = set(re.findall(r"\w+", without_comments(self.data_text)))
        self._inputs = [
            s for s in self._sets_and_params if s.name in supplied and not s.is_computed
        ]
        self._members: dict[tuple[str, str], list[Key]] = {}

    def check_syntax(self) -> None:
        with _refusals():
            check_syntax(self.text, own_data=False)

    @property
    def inputs(self) -> list[str]:
        """Return the names that the data gives, in the order of their declarations."""
        return [statement.name for statement in self._inputs]

    @property
    def variables(self) -> list[str]:
        return [name for name, statement in self._declared.items() if statement.kind == "var"]

    @property
    def has_checks(self) -> bool:
        return any(statement.kind == "check" for statement in self.statements)

    @property
    def objectives(self) -> list[str]:
        return [statement.name for statement in self.statements if statement.kind == "objective"]

    @cached_property
    def roles(self) -> dict[str, Role]:
        return roles_in(self.statements, self._declared)

    @property
    def sets_run_over(self) -> list[str]:
        return sets_run_over(self.statements, self._declared)

    @cached_property
    def partial(self) -> list[str]:
        """Return the inputs whose data leaves members out, such as a table's diagonal."""

        def is_whole(statement: Statement) -> bool:
            with contextlib.suppress(TranslationError):
                return bool(read_inputs([statement], self._sets_and_params, [self.data_text]))
            return False

        return [s.name for s in self._inputs if s.domain and not is_whole(s)]

    @cached_property
    def data(self) -> Data:
        return self.read(self.data_text)

    def read(self, data_text: str) -> Data:
        with _refusals():
            return read_inputs(self._inputs, self._sets_and_params, [data_text], self.partial)

    def program(self, data: Data | str) -> Program:
        with _refusals():
            text = data if isinstance(data, str) else data_section(data)
            return Translation(self._rendered, [text] if text else []).program

    def inputs_behind(self, expression: str) -> list[str]:
        used = behind(self._declared, (token.text for token in scan(expression)))
        return [statement.name for statement in used if statement in self._inputs]

    def members(self, expression: str, data: Data) -> list[Key]:
        """Evaluate an expression for a set, on data that may give only what that needs."""
        needed = behind(self._declared, (token.text for token in scan(expression)))
        names = {statement.name for statement in needed}
        text = data_section(
            Data(
                {name: members for name, members in data.sets.items() if name in names},
                {name: cells for name, cells in data.params.items() if name in names},
            )
        )
        if (expression, text) not in self._members:
            with _refusals():
                [self._members[expression, text]] = members_of([expression], needed, [text])
        return self._members[expression, text]

    def subscripts(self, name: str, data: Data) -> list[Key]:
        domain = self._declared[name].domain
        return self.members(spaced(domain), data) if domain else [()]

    @cached_property
    def quoted_labels(self) -> set[str]:
        """Return the labels that the model itself names, as in `x['depot']`."""
        tokens = (token for statement in self.statements for token in statement.tokens)
        return {form for t in tokens if t.kind == "string" for form in (t.text, t.text[1:-1])}

    @property
    def constants(self) -> list[str]:
        """Return the numbers in the model's text, and the parameters that it computes."""
        numbers = (t.text for s in self.statements for t in s.tokens if t.kind == "number")
        computed = [s.name for s in self._sets_and_params if s.kind == "param" and s.is_computed]
        return [*dict.fromkeys(text for text in numbers if float(text) > 2), *computed]

    def with_enlarged(self, constants: Collection[str]) -> "ReferenceModel":
        """Return a copy in whose programs some of the `constants` are far larger."""
        other = copy.copy(self)
        other._rendered = render(_enlarged(statement, constants) for statement in self.statements)
        return other

    @cached_property
    def comments(self) -> dict[str, str]:
        """Map each constraint to the words of its comment, if it has one."""
        every = parse(self.text).statements
        return {
            statement.name: shorten(words_about(self.text, statement, previous), _LONGEST_RULE)
            for previous, statement in zip((None, *every), every, strict=False)
            if statement.kind == "constraint"
        }

    @cached_property
    def rules(self) -> dict[str, str]:
        """Map each constraint to a name for it in a sentence."""
        return {name: f'the rule "{words or name}"' for name, words in self.comments.items()}

    @property
    def without_comments(self) -> str:
        return "\n".join(self._typed(statement) for statement in self.statements)

    @property
    def plain_words(self) -> str:
        """Return the model in a form that no change of comments or layout affects."""
        return " ".join(spaced(statement.tokens) for statement in self.statements)

    @property
    def terms_of_the_data(self) -> str:
        """Return the statements that say which data is valid, without comments or layout."""
        return spaced(scan(self.declarations(())))

    def _typed(self, statement: Statement, length: int | None = None) -> str:
        tokens = statement.tokens[:length]
        return without_comments(self.text[tokens[0].start : tokens[-1].end])

    def declarations(self, answer: Sequence[str]) -> str:
        """Return the starter's: the data's names and checks, and the answer's bare variables."""
        declared = self._declared | {
            name: self._declared[name].cut(self._declared[name].head_length) for name in answer
        }
        checks = [statement for statement in self.statements if statement.kind == "check"]
        given = [statement.name for statement in self._sets_and_params if not statement.is_computed]
        used = (name for check in checks for name in check.mentions)
        needed = {statement.name for statement in behind(declared, [*given, *answer, *used])}
        lines = []
        for statement in self.statements:
            if statement.name in answer:
                line = f"{self._typed(statement, statement.head_length)};"
            elif statement.kind == "check" or statement.name in needed:
                line = self._typed(statement)
            else:
                continue
            lines.append(f"{line}  {comment_beside(self.text, statement)}".rstrip())
        return "\n".join(lines) + "\n"

    @property
    def data_to_hand_out(self) -> str:
        """Return the data as it was typed, without its comments, which may be for the staff."""
        text = re.sub(r"\A\s*data\s*;", "", without_comments(self.data_text))
        text = re.split(r"(?<=;)\s*end\s*;", text)[0]
        lines = "\n".join(line.rstrip() for line in text.split("\n"))
        return "data;\n\n" + re.sub(r"\n{3,}", "\n\n", lines).strip("\n") + "\n\nend;\n"
