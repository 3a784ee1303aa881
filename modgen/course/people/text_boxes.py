"""Work that was typed into a platform's text box, which comes as a page of HTML."""

from collections.abc import Container
from dataclasses import replace

from modgen.formats.text import decode
from modgen.grading.files.collection import Collection, SubmittedFile

_ENDS_A_LINE = ("p", "div", "pre", "li", "tr", "h2", "h3", "h4")


def _as_typed(file: SubmittedFile) -> SubmittedFile:
    from bs4 import BeautifulSoup

    page = BeautifulSoup(f"<div>{decode(file.content).text}</div>", "html.parser")
    # Canvas heads the page with the names of the assignment and the student.
    for added in page.find_all(["head", "h1", "script", "style"]):
        added.decompose()
    for line_break in page.find_all("br"):
        line_break.replace_with("\n")
    for block in page.find_all(_ENDS_A_LINE):
        block.append("\n")
    text = page.get_text().replace("\u00a0", " ").strip()
    return SubmittedFile(file.name, f"{text}\n".encode(errors="replace"))


def with_text_boxes_read(collection: Collection, names: Container[str]) -> Collection:
    files = [_as_typed(file) if file.name in names else file for file in collection.files]
    return replace(collection, files=files)
