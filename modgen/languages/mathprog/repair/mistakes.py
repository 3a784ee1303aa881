"""How many mistakes a repair mends, and how large each is, from the two texts alone."""

from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from modgen.grading.findings import WHOLE_STATEMENT, WITHIN_A_STATEMENT
from modgen.languages.mathprog.repair.outline import KEYWORDS, after_name, skeleton
from modgen.mathprog.source import Source, Statement, Token, parse, scan

_DECLARATIONS = ("set", "param", "var")
_MOST_TOKENS_IN_A_SLIP = 2
_ALIKE, _NEARLY_THE_SAME = 0.5, 0.8
"""A statement was written anew if it keeps a smaller share of its tokens than the first of these,
or than the second if it has another name."""


class _Change(NamedTuple):
    size: int
    form: Hashable
    """The same for a change and its like elsewhere, such as in the other player's half."""
    serves: frozenset[str] = frozenset()
    """Names that it declares, indexes or gives a value. It is free if another change uses one."""
    uses: frozenset[str] = frozenset()


def _matcher(old: Sequence[Token], new: Sequence[Token]) -> SequenceMatcher[str]:
    return SequenceMatcher(None, [t.text for t in old], [t.text for t in new], autojunk=False)


class _Comparison:
    def __init__(self, old: Source, new: Source) -> None:
        self._old, self._new = old, new
        declarations = (*old.of_kind(*_DECLARATIONS), *new.of_kind(*_DECLARATIONS))
        self._roles = {
            declaration.name: (declaration.kind, bool(declaration.domain))
            for declaration in declarations
        }
        self._sets = {declaration.name for declaration in new.of_kind("set")}

    def _form(self, tokens: Sequence[Token]) -> Hashable:
        """Names give way to what they name, and numbers to their kind."""
        return tuple(
            self._roles.get(token.text, token.kind)
            if token.kind != "symbol" and token.text not in KEYWORDS
            else token.text
            for token in tokens
        )

    def _changed(self, old: Sequence[Token], new: Sequence[Token]) -> _Change:
        matcher, forms, uses = _matcher(old, new), set(), set()
        for kind, a, b, c, d in matcher.get_opcodes():
            if kind != "equal":
                forms.add((self._form(old[a:b]), self._form(new[c:d])))
                # A subscript that comes or goes is a change to the name before it.
                is_subscript = any(piece and piece[0].text == "[" for piece in (old[a:b], new[c:d]))
                uses |= {token.text for token in (*old[a - is_subscript : b], *new[c:d])}
        before, after = ({token.text for token in side} & self._roles.keys() for side in (old, new))
        only_loses = {opcode[0] for opcode in matcher.get_opcodes()} == {"equal", "delete"}
        is_slip = (
            only_loses or matcher.ratio() >= _ALIKE or after - self._sets == before - self._sets
        )
        size = WITHIN_A_STATEMENT if is_slip else WHOLE_STATEMENT
        return _Change(size, frozenset(forms), uses=frozenset(uses))

    def _rewritten(self, old: Statement, new: Statement) -> _Change:
        change = self._changed(old.tokens, new.tokens)
        if new.kind in _DECLARATIONS:
            is_reindexed = bool(old.domain) != bool(new.domain)
            serves = frozenset([new.name] if is_reindexed else [])
            uses = change.uses | {new.name}  # so that its value in the data may go
            form = skeleton(new.tokens) if old.is_computed and new.is_computed else change.form
            return _Change(WITHIN_A_STATEMENT, form, serves, uses)
        if old.name != new.name and _matcher(old.tokens, new.tokens).ratio() < _NEARLY_THE_SAME:
            return change._replace(size=WHOLE_STATEMENT, form=skeleton(after_name(new)))
        return change

    @staticmethod
    def _whole(statement: Statement, *, is_new: bool) -> _Change:
        uses = frozenset(statement.mentions if is_new else ())
        if statement.kind in ("constraint", "objective", "check"):
            return _Change(WHOLE_STATEMENT, (is_new, skeleton(statement.tokens)), uses=uses)
        serves = frozenset([statement.name] if is_new else [])
        return _Change(WITHIN_A_STATEMENT, (is_new, statement.kind), serves, uses)

    def _paired(self, old: list[Statement], new: list[Statement]) -> Iterator[_Change]:
        """Statements that are left over, which pair up by their words or by their names."""
        for before in list(old):
            if same := [after for after in new if after.words == before.words]:
                yield _Change(WITHIN_A_STATEMENT, "moved")
                old.remove(before)
                new.remove(same[0])
        for before in old:
            likeness = {after: _matcher(before.tokens, after.tokens).ratio() for after in new}
            named = [after for after in new if after.name == before.name]
            alike = [a for a in new if a.kind == before.kind and likeness[a] >= _ALIKE]
            # Stray words before a statement make it look like another one.
            within = [after for after in new if before.words[-len(after.words) :] == after.words]
            if within:
                new.remove(within[0])
                yield _Change(WITHIN_A_STATEMENT, "stray words")
            elif after := max(named or alike, key=likeness.__getitem__, default=None):
                new.remove(after)
                yield self._rewritten(before, after)
            else:
                yield self._whole(before, is_new=False)
        yield from (self._whole(after, is_new=True) for after in new)

    def changes(self) -> Iterator[_Change]:
        old, new = self._old.statements, self._new.statements
        old_data, new_data = list(scan(self._old.data)), list(scan(self._new.data))
        if new_data and not old_data:
            # Without the word `data`, the student's data was read as statements.
            new = (*new, *parse(self._new.data).statements)
            yield _Change(WITHIN_A_STATEMENT, "data")
        elif [token.text for token in old_data] != [token.text for token in new_data]:
            change = self._changed(old_data, new_data)
            yield _Change(WITHIN_A_STATEMENT, change.form, change.uses & self._roles.keys())
        before, after = ([tuple(statement.words) for statement in side] for side in (old, new))
        gone: list[Statement] = []
        come: list[Statement] = []
        for kind, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            first, second = (
                [t for statement in side for t in statement.tokens] for side in (old[a:b], new[c:d])
            )
            kept = sum(block.size for block in _matcher(first, second).get_matching_blocks())
            # A missing semicolon makes one statement of two.
            is_resplit = b - a != d - c and first and second
            if is_resplit and len(first) + len(second) - 2 * kept <= _MOST_TOKENS_IN_A_SLIP * (
                d - c
            ):
                yield self._changed(first, second)
            elif kind != "equal":
                gone += old[a:b]
                come += new[c:d]
        yield from self._paired(gone, come)


def _new_sizes(old: Source, new: Source) -> set[str]:
    """The sets and numbers behind the variables' subscripts that the repair declares anew."""
    earlier = [statement.words for statement in old.statements]
    behind = {token.text for variable in new.of_kind("var") for token in variable.domain}
    behind |= {
        name
        for declaration in new.of_kind("set")
        if declaration.name in behind
        for name in declaration.mentions
    }
    declarations = new.of_kind("set", "param")
    return {
        declaration.name
        for declaration in declarations
        if declaration.name in behind and declaration.words not in earlier
    }


def mistake_sizes(original: str, repaired: str) -> list[int]:
    """The size of each mistake. The same change in several places is one."""
    old, new, changes = parse(original), parse(repaired), list[_Change]()
    if unended := [s.tokens[-2].start for s in old.statements if s.words[-2:] == ["data", ";"]]:
        # Without its semicolon, the last statement takes in the word `data`.
        old = parse(f"{original[: unended[0]]};{original[unended[0] :]}")
        changes.append(_Change(WITHIN_A_STATEMENT, frozenset({((), (";",))})))
    changes += _Comparison(old, new).changes()
    new_sizes = _new_sizes(old, new)
    sizes: dict[Hashable, int] = {}
    for change in changes:
        if any(change.serves & other.uses for other in changes if other is not change):
            continue
        # All that it takes to let the data set the size is one mistake.
        is_about_size = change.size == WITHIN_A_STATEMENT and change.uses & new_sizes
        form = "size" if is_about_size else change.form
        sizes[form] = max(change.size, sizes.get(form, 0))
    return list(sizes.values()) or [WITHIN_A_STATEMENT]
