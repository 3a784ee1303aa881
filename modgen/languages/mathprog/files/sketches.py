"""The names in each of a student's files, by which a problem tells its own from another's."""

import re
from collections.abc import Iterator

from modgen.formats.text import decode
from modgen.grading.files.claims import Sketch
from modgen.grading.files.collection import Collection
from modgen.languages.mathprog.files.kinds import kind_of
from modgen.mathprog.outputs.reader import read_output
from modgen.mathprog.source import parse
from modgen.mathprog.tidy import without_comments
from modgen.programs.names import canonical, family_of

_HEAD_OF_A_BLOCK = re.compile(r"\b(?:set|param)\s+(\w+)|\bparam\s*:([^=;]*):=")


def sketches(collection: Collection) -> Iterator[Sketch]:
    for file in collection.files:
        text = decode(file.content).text
        match kind_of(text):
            case "model":
                source = parse(text)
                declared = (s.name for s in source.of_kind("set", "param", "var"))
                attributes = {word for s in source.of_kind("var") for word in s.attributes}
                is_integer = bool(attributes & {"binary", "integer"})
                yield Sketch(file.name, "model", frozenset(declared), is_integer)
            case "data":
                heads = map("".join, _HEAD_OF_A_BLOCK.findall(without_comments(text)))
                yield Sketch(file.name, "other", frozenset(re.findall(r"\w+", " ".join(heads))))
            case _:
                output = read_output(text)
                shown = (family_of(canonical(name)) for name in output.columns | output.assigned)
                yield Sketch(file.name, "other", frozenset(shown))
