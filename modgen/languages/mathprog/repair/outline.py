"""As much of a model's structure as edits need: index sets, mentions, and the two halves."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, product

from modgen.grading.findings import WHOLE_STATEMENT
from modgen.languages.mathprog.repair.edits import Edit, Splice
from modgen.mathprog.source import COMMENT, Statement, Token, bracketed, depths, parse, split
from modgen.programs.names import STRING

RELATIONS = ("<=", ">=", "=", "==")
KEYWORDS = (
    *("set", "param", "var", "minimize", "maximize", "subject", "to", "solve", "data", "end"),
    *("binary", "integer", "symbolic", "default", "in", "sum", "max", "min", "abs", "card"),
)
_WORD_OR_COMMENT = re.compile(rf"{STRING}|({COMMENT})")


@dataclass(frozen=True)
class Index:
    """One entry between braces, such as `i in S`."""

    dummy: str
    """Empty in a declaration such as `x{S}`."""
    set_tokens: Sequence[Token]
    kind: str
    """The same for all ways of writing one set."""


@dataclass(frozen=True)
class Mention:
    """A use of a parameter or a variable, such as `A[i,j]`."""

    tokens: Sequence[Token]
    subscripts: list[str]
    scope: dict[str, str]
    """The kind of each dummy that was introduced before it."""

    @property
    def name(self) -> str:
        return self.tokens[0].text


def unspaced(tokens: Sequence[Token]) -> str:
    return "".join(token.text for token in tokens)


def skeleton(tokens: Sequence[Token]) -> tuple[str, ...]:
    """Blank out the tokens' names and numbers, so that the two players' statements are alike."""
    return tuple(t.text if t.kind == "symbol" or t.text in KEYWORDS else "_" for t in tokens)


def body(statement: Statement) -> Sequence[Token]:
    """What follows the colon of a constraint or an objective, or the head of a declaration."""
    tokens = statement.tokens[:-1]
    if statement.kind in ("constraint", "objective"):
        return tokens[len(split(tokens, ":")[0]) + 1 :]
    return tokens[statement.head_length :]


def terms(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    return [term for term in split(tokens, ("+", "-", ",", *RELATIONS)) if term]


def is_indicator(declaration: Statement) -> bool:
    return declaration.kind == "var" and bool({"binary", "integer"} & {*declaration.attributes})


def name_token(statement: Statement) -> Token:
    return statement.tokens[statement.words.index(statement.name)]


def after_name(statement: Statement) -> Sequence[Token]:
    """A constraint without its keyword and name."""
    return statement.tokens[statement.words.index(statement.name) + 1 :]


def _either_player(kind: str, declared: str) -> bool:
    return re.sub(r"\[[^\]]*\]", "[]", kind) == re.sub(r"\[[A-Za-z_]\w*\]", "[]", declared)


class Outline:
    def __init__(self, text: str, *, has_players: bool = True) -> None:
        """Parse a model. Without players, no edit is made whose words suit only a game."""
        self.text, self.source, self.has_players = text, parse(text), has_players
        self.statements = self.source.before_solve()
        self.constraints = [s for s in self.statements if s.kind == "constraint"]
        self.declarations = {
            s.name: s for s in self.statements if s.kind in ("set", "param", "var")
        }
        self.variables = [s for s in self.statements if s.kind == "var"]

    @property
    def tokens(self) -> list[Token]:
        return [token for statement in self.source.statements for token in statement.tokens]

    def text_of(self, tokens: Sequence[Token]) -> str:
        return self.text[tokens[0].start : tokens[-1].end]

    def fresh(self, stem: str) -> str:
        taken = set(re.findall(r"\w+", self.text))
        names = (
            stem if k == 1 else f"{stem}{'_' if stem[-1].isdigit() else ''}{k}" for k in count(1)
        )
        return next(name for name in names if name not in taken)

    def kind_of(self, tokens: Sequence[Token]) -> str:
        named = self.declarations.get(tokens[0].text) if len(tokens) == 1 else None
        if named and named.kind == "set" and named.words[2:3] == [":="]:
            tokens = named.tokens[3:-1]
        return re.sub(r"^\{(.*\.\..*)\}$", r"\1", unspaced(tokens))

    def entries(self, braces: Sequence[Token]) -> list[Index]:
        found = []
        for entry in split(split(braces[1:-1], ":")[0], ","):
            *dummy, members = split(entry, ("in",))
            if members:
                name = unspaced(dummy[0]) if dummy else ""
                found.append(Index(name, members, self.kind_of(members)))
        return found

    def indices(self, statement: Statement) -> list[Index]:
        tokens = statement.tokens
        starts = [k for k, token in enumerate(tokens) if token.text == "{"]
        return [index for k in starts for index in self.entries(bracketed(tokens[k:]))]

    def head(self, statement: Statement) -> list[Index]:
        """The indices for which a declaration or a constraint is repeated."""
        rest = after_name(statement) if statement.kind == "constraint" else statement.domain
        return self.entries(bracketed(rest)) if rest and rest[0].text == "{" else []

    @cached_property
    def domains(self) -> dict[str, list[str]]:
        """The kind of each subscript of each parameter and variable."""
        symbols = (s for s in self.declarations.values() if s.kind != "set")
        return {s.name: [index.kind for index in self.head(s)] for s in symbols}

    def mentions(self, statement: Statement) -> Iterator[Mention]:
        tokens, indices = body(statement), self.indices(statement)
        in_indices = {token for index in indices for token in index.set_tokens}
        for k, token in enumerate(tokens):
            if token.text not in self.domains or token in in_indices:
                continue
            rest = tokens[k + 1 :]
            brackets = bracketed(rest) if rest and rest[0].text == "[" else ()
            subscripts = [
                self.text_of(subscript) for subscript in split(brackets[1:-1], ",") if subscript
            ]
            scope = {
                i.dummy: i.kind for i in indices if i.dummy and i.set_tokens[0].start < token.start
            }
            yield Mention((token, *brackets), subscripts, scope)

    def is_well_typed(self, mention: Mention) -> bool:
        kinds = self.domains[mention.name]
        pairs = zip(mention.subscripts, kinds, strict=False)
        used = [(mention.scope.get(subscript, kind), kind) for subscript, kind in pairs]
        fits = all(used_kind == kind or _either_player(used_kind, kind) for used_kind, kind in used)
        return fits and len(kinds) == len(mention.subscripts)

    def has_ill_typed(self, statement: Statement) -> bool:
        return not all(map(self.is_well_typed, self.mentions(statement)))

    @cached_property
    def _literals(self) -> dict[tuple[str, int], list[str]]:
        """The players, such as 1 and 2, with which each subscript of each symbol is used."""
        found: dict[tuple[str, int], list[str]] = defaultdict(list)
        for mention in (r for statement in self.statements for r in self.mentions(statement)):
            for place, subscript in enumerate(mention.subscripts):
                if re.fullmatch(rf"\d|{STRING}", subscript):
                    found[mention.name, place] += ["1", "2"] if subscript in "12" else [subscript]
        return {key: list(dict.fromkeys(literals)) for key, literals in found.items()}

    def spellings(self, name: str, scope: dict[str, str]) -> list[str]:
        """Each way to subscript a symbol with dummies of the right kinds."""
        choices = []
        for place, kind in enumerate(self.domains[name]):
            # A set such as S[k] may be either player's.
            dummies = [
                d
                for d, dummy_kind in scope.items()
                if dummy_kind == kind or _either_player(dummy_kind, kind)
            ]
            players = [] if kind in self.halves else self._literals.get((name, place), [])
            choices.append(dummies + players)
        fitting = [
            subscripts
            for subscripts in product(*choices)
            if len(set(subscripts)) == len(subscripts)
        ]
        return [f"{name}[{','.join(subscripts)}]" if subscripts else name for subscripts in fitting]

    @cached_property
    def halves(self) -> dict[str, Index]:
        """The two sets over which the most variables and constraints run, by their kinds."""
        indices = [index for variable in self.variables for index in self.head(variable)[-1:]]
        indices += [index for constraint in self.constraints for index in self.indices(constraint)]
        # A set whose dummy picks another set, as k does in S[k], is the set of players.
        picking = {dummy for index in indices for dummy in re.findall(r"\[(\w+)\]", index.kind)}
        players = {"1..2", "{1,2}", *(index.kind for index in indices if index.dummy in picking)}
        indices = [index for index in indices if index.kind not in players]
        # A range that no declaration has, such as a stray 1..5, stands in for one of their sets.
        declared = [
            index for declaration in self.declarations.values() for index in self.head(declaration)
        ]
        strays = {index.kind for index in indices if re.fullmatch(r"\d+\.\.\d+", index.kind)}
        if strays := strays - {index.kind for index in declared}:
            indices = [index for index in (*indices, *declared) if index.kind not in strays]
        specific = [index for index in indices if not re.search(r"\[[A-Za-z_]", index.kind)]
        indices = specific or indices
        common = [kind for kind, _ in Counter(index.kind for index in indices).most_common(2)]
        named = sorted(indices, key=lambda index: not index.dummy)
        return {kind: next(index for index in named if index.kind == kind) for kind in common}

    @cached_property
    def twins(self) -> dict[str, str]:
        """Each symbol's counterpart in the other half, as far as the declarations show."""
        alike: dict[tuple[Hashable, tuple[str, ...]], list[str]] = defaultdict(list)
        for name, domain in self.domains.items():
            declaration = self.declarations[name]
            form = (
                declaration.kind,
                len(domain),
                is_indicator(declaration),
                declaration.is_computed,
            )
            is_table = declaration.kind == "param" and len(domain) > 1
            alike[form, () if is_table else tuple(domain)].append(name)
        pairs: list[tuple[str, str]] = []
        for (key, kinds), names in alike.items():
            turned = tuple(map(self.other_kind, kinds))
            if turned == kinds:
                pairs += zip(names[::2], names[1::2], strict=False)
            else:
                pairs += zip(names, alike.get((key, turned), ()), strict=False)
        return dict(pairs) | {second: first for first, second in pairs}

    @cached_property
    def by_form(self) -> dict[tuple[str, ...], list[Statement]]:
        alike: dict[tuple[str, ...], list[Statement]] = {}
        for constraint in self.constraints:
            alike.setdefault(skeleton(after_name(constraint)), []).append(constraint)
        return alike

    @cached_property
    def unpaired(self) -> list[Statement]:
        """The constraints of whose form there is an odd number."""
        return [
            constraint
            for constraint in self.constraints
            if len(self.by_form[skeleton(after_name(constraint))]) % 2
        ]

    def other_kind(self, kind: str) -> str:
        others = [other for other in self.halves if other != kind]
        return others[0] if len(others) == 1 else kind

    def line_after(self, statement: Statement, text: str) -> Splice:
        """A new line below a statement, with the same indentation."""
        first, last = statement.tokens[0].start, statement.tokens[-1].end
        indent = re.match(r"[ \t]*", self.text[self.text.rfind("\n", 0, first) + 1 :])
        comment = re.compile(r"[ \t]*(#[^\n]*)?(?=\n|$)").match(self.text, last)
        place = comment.end() if comment else last
        return Splice(place, place, f"\n{indent[0] if indent else ''}{text}")

    def new_constraint(self, stem: str, rest: str) -> Splice:
        """Add a constraint below the student's one that is most like it, in the same style."""
        names = set(re.findall(r"\w+", rest)) & self.declarations.keys()
        declared = max((self.declarations[name].tokens[0].start for name in names), default=0)
        later = [
            constraint for constraint in self.constraints if constraint.tokens[0].start > declared
        ]
        near = max(
            reversed(later), key=lambda s: len(s.mentions & names), default=self.statements[-1]
        )
        keyword = "s.t. "
        if later:
            keyword = self.text[near.tokens[0].start : name_token(near).start]
        return self.line_after(near, f"{keyword}{self.fresh(stem)}{rest}")

    def removal(self, statement: Statement) -> Splice:
        """Return the splice that removes a statement and any line left empty, but no comments."""
        start, end = statement.tokens[0].start, statement.tokens[-1].end
        comments = [m[1] for m in _WORD_OR_COMMENT.finditer(self.text, start, end) if m[1]]
        line_start = self.text.rfind("\n", 0, start) + 1
        blank = re.compile(r"[ \t]*\n").match(self.text, end)
        if blank and not comments and not self.text[line_start:start].strip():
            return Splice(line_start, blank.end(), "")
        return Splice(start, end, "".join(f"{comment}\n" for comment in comments))

    def dropping(self, statement: Statement, cause: str, why: str, cost: float) -> Edit:
        likeness = skeleton(statement.tokens)
        return Edit(
            cause, why, [self.removal(statement)], cost, statement.name, likeness, WHOLE_STATEMENT
        )

    def too_many(self, constraint: Statement, cost: float) -> Edit:
        why = f"`{constraint.name}` has to go, since with it the model rules out right answers."
        return self.dropping(constraint, "A constraint too many", why, cost)


def outside_brackets(tokens: Sequence[Token], words: Sequence[str]) -> list[Token]:
    return [
        t for t, depth in zip(tokens, depths(tokens), strict=True) if not depth and t.text in words
    ]


def within(statement: Statement, cause: str, why: str, cost: float, *splices: Splice) -> Edit:
    """An edit inside one statement. It is like the same one in a statement of the same form."""
    place = sum(token.start < splices[0].start for token in statement.tokens)
    signs = "".join(c for c in splices[0].text if c in "<=>+-")
    return Edit(
        cause, why, splices, cost, statement.name, (skeleton(statement.tokens), place, signs, cost)
    )
