"""MathProg's expressions in Python. A set becomes a list, and a table a dict."""

import keyword
from collections.abc import Sequence
from typing import NamedTuple

from modgen.mathprog.source import Token
from modgen.programs.names import value_of

_TAKEN = {"build", "model", "pulp", "math", "range", "len", "list", "sum", "min", "max", "any"}
# These are Python's levels of precedence.
_CHOICE, _OR, _AND, _NOT, _RELATION, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(10)
# These are MathProg's, of which each operator has one.
ANY, LOGICAL_AND, LOGICAL_NOT, RELATED, ARITHMETIC, FACTOR = 0, 2, 3, 5, 9, 10
_LEVELS = {"or": 1, "||": 1, "and": 2, "&&": 2, "union": 5, "diff": 5, "symdiff": 5, "inter": 6}
_LEVELS |= {"cross": 7, "..": 8, "&": 8, "+": 9, "-": 9, "less": 9, "**": 12, "^": 12}
_LEVELS |= dict.fromkeys(("*", "/", "div", "mod"), 10)
_LEVELS |= dict.fromkeys(("<", "<=", "=", "==", ">=", ">", "<>", "!=", "in", "within", "not"), 4)
_SPELLED = {"=": "==", "<>": "!=", "||": "or", "&&": "and", "^": "**", "mod": "%", "not": "not in"}
_IN_PYTHON = {1: _OR, 2: _AND, 4: _RELATION, 9: _SUM, 10: _PRODUCT, 12: _POWER}
_FUNCTIONS = {"card": "len", "length": "len", "abs": "abs", "min": "min", "max": "max"}
_FUNCTIONS |= {name: f"math.{name}" for name in ("ceil", "floor", "exp", "log", "log10", "sqrt")}
_ITERATED = {"sum": "sum", "prod": "math.prod", "min": "min", "max": "max", "forall": "all"}
_ITERATED |= {"exists": "any"}


class UntranslatableError(Exception):
    def __init__(self, token: Token) -> None:
        super().__init__(f"line {token.line} has `{token.text}`")


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) or name in _TAKEN else name


class Code(NamedTuple):
    text: str
    level: int = _ATOM
    width: int = 0
    """A set's members have this many labels, and anything else has 0."""
    has_variables: bool = False
    parts: Sequence["Code"] = ()
    """A tuple has these."""

    def within(self, level: int) -> str:
        return self.text if self.level >= level else f"({self.text})"


class Indexing(NamedTuple):
    clauses: list[str]
    """Each is a `for` or an `if`."""
    dummies: list[str]

    @property
    def key(self) -> str:
        return self.dummies[0] if len(self.dummies) == 1 else f"({', '.join(self.dummies)})"

    @property
    def loops(self) -> str:
        return " ".join(self.clauses)


class Parser:
    def __init__(self, tokens: Sequence[Token], names: dict[str, Code]) -> None:
        """`names` has what is declared so far. This statement's dummies are added to a copy."""
        self._tokens, self._place, self._names = tokens, 0, dict(names)

    def peek(self, ahead: int = 0) -> str:
        return "".join(token.text for token in self._tokens[self._place + ahead :][:1])

    def next(self) -> Token:
        self._place += 1
        return self._tokens[min(self._place, len(self._tokens)) - 1]

    def takes(self, *words: str) -> str:
        return self.next().text if self.peek() in words else ""

    def expect(self, word: str) -> None:
        if not self.takes(word):
            raise UntranslatableError(self.next())

    def _listed(self, closer: str) -> list[Code]:
        found = []
        while not self.takes(closer):
            found.append(self.expression(RELATED))
            self.takes(",")
        return found

    def _fresh(self) -> str:
        spare = (f"{letter}{n or ''}" for n in range(9) for letter in "ijkmnuvw")
        used = {*self._names, *(token.text for token in self._tokens)}
        name = next(candidate for candidate in spare if candidate not in used)
        self._names[name] = Code(name)
        return name

    def _pattern(self) -> list[Code | str]:
        """Read `i in` or `(i, j) in`, where a string is a new dummy. Or else read nothing."""
        start, found = self._place, list[Code | str]()
        is_tuple = self.takes("(")
        while is_tuple or not found:
            token = self._tokens[self._place]
            is_new = token.kind == "name" and token.text not in self._names
            if is_new and self.peek(1) in (",", ")", "in"):
                found.append(self.next().text)
            elif is_tuple:
                found.append(self.expression(RELATED))
            if not is_tuple or not self.takes(","):
                break
        if found and (not is_tuple or self.takes(")")) and self.takes("in"):
            return found
        self._place = start
        return []

    def indexing(self) -> Indexing | Code:
        """Read what is in braces, which may be a literal set."""
        self.expect("{")
        clauses, dummies = [], []
        while self.peek() != "}":
            pattern, members = self._pattern(), self.expression(RELATED)
            if not members.width:
                self.takes(",")
                listed = [members, *self._listed("}")]
                return Code(
                    f"[{', '.join(member.text for member in listed)}]",
                    width=len(members.parts) or 1,
                )
            names, tests = [], []
            for part in pattern or [self._fresh() for _ in range(members.width)]:
                names.append(python_name(part) if isinstance(part, str) else self._fresh())
                if isinstance(part, str):
                    self._names[part] = Code(names[-1])
                    dummies.append(names[-1])
                else:
                    tests.append(f"if {names[-1]} == {part.within(_SUM)}")
            clauses += [f"for {', '.join(names)} in {members.within(_OR)}", *tests]
            if self.takes(":"):
                clauses.append(f"if {self.expression().within(_OR)}")
            self.takes(",")
        self.expect("}")
        return Indexing(clauses, dummies) if clauses else Code("[]", width=1)

    def loops(self) -> Indexing:
        if isinstance(found := self.indexing(), Indexing):
            return found
        dummies = [self._fresh() for _ in range(found.width)]
        return Indexing([f"for {', '.join(dummies)} in {found.text}"], dummies)

    def _iterated(self, word: str) -> Code:
        outer, over = dict(self._names), self.loops()
        body = self.expression({"forall": LOGICAL_AND, "exists": LOGICAL_AND}.get(word, FACTOR))
        self._names = outer
        if word == "setof":
            members = f"list(dict.fromkeys({body.text} {over.loops}))"
            return Code(members, width=len(body.parts) or 1)
        function = "pulp.lpSum" if body.has_variables else _ITERATED[word]
        return Code(f"{function}({body.text} {over.loops})", has_variables=body.has_variables)

    def _choice(self) -> Code:
        test = self.expression()
        self.expect("then")
        first = self.expression(RELATED)
        second = self.expression(RELATED) if self.takes("else") else Code("0")
        text = f"{first.within(_OR)} if {test.within(_OR)} else {second.text}"
        return Code(text, _CHOICE, first.width, first.has_variables or second.has_variables)

    def _in_brackets(self) -> Code:
        parts = [self.expression()]
        while self.takes(","):
            parts.append(self.expression())
        self.expect(")")
        return (
            Code(f"({', '.join(part.text for part in parts)})", parts=parts)
            if parts[1:]
            else parts[0]
        )

    def _operand(self) -> Code:
        if self.peek() == "{":
            outer, found = dict(self._names), self.indexing()
            self._names = outer
            if isinstance(found, Code):
                return found
            return Code(f"[{found.key} {found.loops}]", width=len(found.dummies))
        token = self.next()
        word = token.text
        if token.kind in ("number", "string"):
            return Code(repr(value_of(word)))
        if word in (*_ITERATED, "setof") and self.peek() == "{":
            return self._iterated(word)
        if word in self._names:
            subscripts = self._listed("]") if self.takes("[") else []
            symbol = self._names[word]
            key = f"[{', '.join(part.text for part in subscripts)}]" if subscripts else ""
            return symbol._replace(text=symbol.text + key)
        if word in _FUNCTIONS and self.takes("("):
            return Code(
                f"{_FUNCTIONS[word]}({', '.join(argument.text for argument in self._listed(')'))})"
            )
        if word in ("+", "-"):
            inner = self.expression(FACTOR + 1)
            return inner._replace(text=f"{word}{inner.within(_SIGN)}", level=_SIGN)
        if word in ("not", "!"):
            return Code(f"not {self.expression(LOGICAL_NOT).within(_NOT)}", _NOT)
        if word in ("if", "("):
            return self._choice() if word == "if" else self._in_brackets()
        raise UntranslatableError(token)

    def _of_sets(self, left: Code, token: Token, right: Code) -> Code:
        first, second = left.within(_OR), right.within(_SUM)
        if token.text == "within":
            return Code(f"set({first}) <= set({second})", _RELATION)
        if token.text == "cross":
            ends = [[self._fresh() for _ in range(operand.width)] for operand in (left, right)]
            loops = (
                f"for {', '.join(dummies)} in {of}"
                for dummies, of in zip(ends, (first, second), strict=True)
            )
            whole = Indexing(list(loops), ends[0] + ends[1])
            return Code(f"[{whole.key} {whole.loops}]", width=len(whole.dummies))
        dummy = self._fresh()
        texts = {
            "union": f"list(dict.fromkeys([*{left.within(_ATOM)}, *{right.within(_ATOM)}]))",
            "diff": f"[{dummy} for {dummy} in {first} if {dummy} not in {second}]",
            "inter": f"[{dummy} for {dummy} in {first} if {dummy} in {second}]",
        }
        if token.text not in texts:
            raise UntranslatableError(token)
        return Code(texts[token.text], width=left.width)

    def _range(self, first: Code, last: Code) -> Code:
        step = self.expression(ARITHMETIC).text if self.takes("by") else ""
        end = f"{last.within(_SUM)} {'-' if step.startswith('-') else '+'} 1"
        return Code(f"range({', '.join(filter(None, (first.text, end, step)))})", width=1)

    def _joined(self, left: Code, token: Token) -> Code:
        word, level = token.text, _LEVELS[token.text]
        if word == "not":
            self.expect("in")
        right = self.expression(FACTOR + 1 if level > FACTOR else level + 1)
        if word == "..":
            return self._range(left, right)
        if word == "less":
            return Code(f"max({left.text} - {right.within(_PRODUCT)}, 0)")
        if word == "div":
            return Code(f"int({left.within(_PRODUCT)} / {right.within(_SIGN)})")
        if word == "within" or level not in _IN_PYTHON:
            return self._of_sets(left, token, right)
        if word == "/" and left.has_variables:  # not every PuLP divides a variable
            word, right = "*", Code(f"1 / {right.within(_SIGN)}", _PRODUCT)
        python_level = _IN_PYTHON[level]
        left_level = python_level + 1 if python_level in (_RELATION, _POWER) else python_level
        sides = left.within(left_level), right.within(python_level + 1)
        has_variables = left.has_variables or right.has_variables
        return Code(f" {_SPELLED.get(word, word)} ".join(sides), python_level, 0, has_variables)

    def expression(self, least: int = ANY) -> Code:
        """Read as far as the operators are of this level or above."""
        left = self._operand()
        while _LEVELS.get(self.peek(), -1) >= max(least, 1):
            left = self._joined(left, self.next())
        return left
