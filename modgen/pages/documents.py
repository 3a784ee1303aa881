"""PDFs from Typst sources. Facts reach a source as JSON, so users' text is never markup."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import NamedTuple, cast

import typst

from modgen.core.errors import InputError
from modgen.core.files import OutputFolder

_LEAST_FILLED, _ZOOMS = 0.4, (0.97, 0.94, 0.9)


def template(name: str) -> str:
    return files("modgen.pages").joinpath("templates", f"{name}.typ").read_text(encoding="utf-8")


class TypstSource(NamedTuple):
    """A template as it goes into a folder."""

    template: str
    """Also the name of its facts."""
    file: str = ""
    text: str = ""
    """Both are the template's own unless they are given."""


class Document:
    """Writes a source beside its facts. If a person has edited the source, theirs is used."""

    def __init__(
        self,
        folder: OutputFolder,
        where: str,
        source: TypstSource,
        facts: Mapping[str, object],
        trees: Mapping[str, str],
    ) -> None:
        file = f"{where}/{source.file or source.template}.typ"
        folder.write(f"{where}/style.typ", template("style"))
        folder.write(file, source.text or template(source.template))
        folder.write(f"{where}/{source.template}.json", json.dumps(facts, indent=1))
        for name, drawing in trees.items():
            folder.write(f"{where}/{name}.svg", drawing)
        self.source = folder.path / file

    def pdf(self, facts: Mapping[str, object], trees: Mapping[str, str]) -> bytes:
        def compiler(zoom: float) -> typst.Compiler:
            inputs = {"facts": json.dumps(facts), **trees, "zoom": str(zoom)}
            return typst.Compiler(
                str(self.source), sys_inputs=inputs, ignore_system_fonts=_is_latin(facts)
            )

        try:
            chosen = compiler(1)
            pages, filled = _end_of(chosen)
            if pages > 1 and filled < _LEAST_FILLED:
                smaller = map(compiler, _ZOOMS)
                chosen = next((zoomed for zoomed in smaller if _end_of(zoomed)[0] < pages), chosen)
            return cast("bytes", chosen.compile())
        except typst.TypstError as error:
            raise InputError(
                f"{self.source} does not compile: {error}. Correct it, or delete it to get the "
                "original back."
            ) from None


def _end_of(compiler: typst.Compiler) -> tuple[int, float]:
    """Return the text's last page, and how far down it goes. An edited style may not say."""
    ends = json.loads(compiler.query("<end>", field="value")) or [(1, 1)]
    return ends[0][0], ends[0][1]


def _is_latin(facts: Mapping[str, object]) -> bool:
    """Typst's own fonts cover Latin, Greek and Cyrillic, and looking for others is slow."""
    return max(json.dumps(facts, ensure_ascii=False)) < "\u0530"
