"""`build` for a sequence form: a dense table of payoffs, and each player's information sets."""

from collections.abc import Mapping, Sequence

from modgen.grading.signature import Arguments, Axis, MisfitError, Signature
from modgen.languages.table_signature import by_position, labels_in, table_in
from modgen.programs.data import Cells, Data, plain_set
from modgen.programs.names import Key

InformationSet = tuple[int, list[int]]


def _information_sets(name: str, value: object) -> list[InformationSet]:
    """Read information sets in any order, and sort them by their sequences as the starter does."""
    found: list[InformationSet] = []
    for entry in value if isinstance(value, list | tuple) else [value]:
        match entry:
            case (int(parent), [*choices]) if choices and all(type(s) is int for s in choices):
                found.append((parent, sorted(s for s in choices if isinstance(s, int))))
            case (None, _):
                raise MisfitError(f"A parent in `{name}` is still None.")
            case _:
                message = f"`{name}` has to be a list of pairs, such as (0, [1, 2])."
                raise MisfitError(message, is_certain=False)
    return sorted(found, key=lambda infoset: infoset[1])


class TreeSignature(Signature):
    @property
    def arguments(self) -> Sequence[str]:
        return "A", "sets1", "sets2"

    @property
    def results(self) -> Sequence[str]:
        return ("x",)

    def values_of(self, data: Data) -> Arguments:
        payoffs, scale = data.numbers("A"), data.numbers("scale")[()]
        rows, columns = labels_in(data, "SEQ1"), labels_in(data, "SEQ2")
        values: Arguments = {"A": [[payoffs.get((s, t), 0) / scale for t in columns] for s in rows]}
        for tag in "12":
            parents, homes = data.params[f"parent{tag}"], data.params[f"at{tag}"]
            values[f"sets{tag}"] = [
                (int(parent), [int(s) for (s,), home in homes.items() if int(home) == int(h)])
                for (h,), parent in parents.items()
            ]
        return values

    def data_of(self, values: Mapping[str, object]) -> Data | None:
        table = table_in("A", values["A"])
        payoffs: Cells = {
            (str(s), str(t)): a for s, row in enumerate(table) for t, a in enumerate(row) if a
        }
        if not payoffs:
            return None
        data = Data({"ENDS": {(): list(payoffs)}}, {"A": payoffs, "scale": {(): 1.0}})
        for tag, count in zip("12", (len(table), len(table[0])), strict=True):
            sets = list(enumerate(_information_sets(f"sets{tag}", values[f"sets{tag}"]), 1))
            homes = {0: 0} | {s: h for h, (_, choices) in sets for s in choices}
            if sorted(homes) != list(range(count)):
                raise MisfitError(
                    f"By `A`, player {tag}'s sequences are 0 to {count - 1}, but `sets{tag}` does "
                    "not have exactly those from 1 on."
                )
            data.sets[f"INFO{tag}"] = plain_set(h for h, _ in sets)
            data.sets[f"SEQ{tag}"] = plain_set(range(count))
            data.params[f"parent{tag}"] = {(str(h),): float(parent) for h, (parent, _) in sets}
            data.params[f"at{tag}"] = {(str(s),): float(homes[s]) for s in range(count)}
        return data

    def axes(self, result: str, data: Data, members: Sequence[Key]) -> list[Axis]:
        return [by_position(labels_in(data, "SEQ1"))]

    def cell(self, name: str, key: Key) -> tuple[str, Key]:
        return (f"sets{name[-1]}", ()) if name.startswith("parent") else (name, key)
