"""The words of Gambit's `.efg` and `.nfg` files, and the header that both share."""

import re
from fractions import Fraction

from modgen.core.errors import InputError
from modgen.core.numbers import TOO_LONG, is_too_long, parse_number
from modgen.formats.text import shorten
from modgen.games.normal_form import distinct

_TOKEN = re.compile(r'[\s,]*+("(?:[^"\\]|\\.)*+"|[{}"]|[^\s,{}"]++|\Z)', re.DOTALL)
_MAX_SCALE_DIGITS = 300


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


class Tokens:
    """`word` is the next token, and is empty at the end. Commas count as spaces."""

    def __init__(self, text: str, name: str) -> None:
        self._text, self._name = text, name
        self._numbers: dict[str, Fraction] = {}
        self._denominators = 1
        self.word, self.position, self._end = "", 0, 0
        self.take()

    def take(self) -> str:
        match = _TOKEN.match(self._text, self._end)
        assert match, "the pattern matches anything"
        taken = self.word
        self.word = match[1]
        self.position = match.start(1)
        self._end = match.end()
        if self.word == '"':
            raise self.error(
                'this quote is never closed. Close it, and write a quote inside text as \\".'
            )
        return taken

    def error(self, message: str, position: int | None = None) -> InputError:
        position = self.position if position is None else position
        line = self._text.count("\n", 0, position) + 1
        column = position - self._text.rfind("\n", 0, position)
        return InputError(f"{self._name}, line {line}, column {column}: {message}")

    def expected(self, what: str) -> InputError:
        found = repr(shorten(self.word, 30)) if self.word else "the end of the file"
        return self.error(f"expected {what}, but found {found}. Correct the file there.")

    @property
    def at_string(self) -> bool:
        return self.word.startswith('"')

    def accept(self, word: str) -> bool:
        return self.word.upper() == word and bool(self.take())

    def expect(self, word: str) -> None:
        if not self.accept(word):
            raise self.expected(word)

    def string(self, what: str) -> str:
        if not self.at_string:
            raise self.expected(f"{what} in quotes")
        return re.sub(r'\\(["\\])', r"\1", self.take()[1:-1])

    def optional_string(self) -> str:
        return self.string("") if self.at_string else ""

    def strings(self, what: str) -> list[str]:
        self.expect("{")
        found = []
        while not self.accept("}"):
            found.append(self.string(f"}} or {what}"))
        return found

    def index(self, what: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", self.word):
            raise self.expected(what)
        return int(self.take())

    def number(self, what: str) -> Fraction:
        if self.word not in self._numbers:
            number = parse_number(self.word)
            if number is None:
                if is_too_long(self.word):
                    raise self.error(TOO_LONG)
                raise self.expected(f"{what} such as 3, -0.25 or 1/3")
            self._denominators *= Fraction(self._denominators, number.denominator).denominator
            if self._denominators > 10**_MAX_SCALE_DIGITS:
                raise self.error(
                    "the fractions so far have a common denominator past the limit of "
                    f"{_MAX_SCALE_DIGITS} digits. Round them."
                )
            self._numbers[self.word] = number
        return self._numbers[self.take()]

    def payoffs(self) -> tuple[Fraction, Fraction]:
        """Up to and including the closing brace."""
        pair = self.number("player 1's payoff"), self.number("player 2's payoff")
        if not self.accept("}"):
            raise self.expected("} after two payoffs (decimals take a point, not a comma)")
        return pair

    def header(self, kind: str, version: str) -> tuple[str, tuple[str, str]]:
        """The title and the players' names."""
        if (
            not self.accept(kind)
            or not self.accept(version)
            or not (self.accept("R") or self.accept("D"))
        ):
            raise self.expected(f"the header {kind} {version} R")
        title, start = " ".join(self.string("the title").split()), self.position
        names = self.strings("a player's name")
        if len(names) != 2:
            raise self.error(
                f"the game has {len(names)} players, and modgen handles exactly two players. Use "
                "a two-player game.",
                start,
            )
        first, second = distinct([name.strip() or f"Player {k}" for k, name in enumerate(names, 1)])
        return title, (first, second)
