"""What must hold of any submission's feedback, whatever its mistakes."""

import re

_ROW = re.compile(r"(?m)^ +(\d*) ([|+-])(?: (.*))?$")


def _lines(text):
    return [" ".join(line.split()) for line in text.split("\n")]


def strange_quotations(message, files):
    """The numbered lines that are in none of the student's files under that number."""
    own = {pair for text in files for pair in enumerate(_lines(text), 1)}
    quoted = [(int(number), text) for number, _, text in _ROW.findall(message) if number]
    return [pair for pair in quoted if pair not in own and not pair[1].endswith("...")]


def applied(message, model):
    """The model's lines once the diff that leads the message is carried out."""
    slots, at = [[], *([line] for line in _lines(model))], 0
    for number, sign, text in _ROW.findall(message.partition("\nAfter this change,")[0]):
        at = int(number or at)
        if sign == "-":
            slots[at] = []
        elif sign == "+":
            slots[at].append(text)
    return [line for slot in slots for line in slot]


def fixes_in_hint(message, hint, model):
    """The new lines of a repair that its hint shows too, or their new formulas."""
    added = [text for _, sign, text in _ROW.findall(message) if sign == "+" and text]
    bodies = (line.partition(": ")[2] or line for line in added)
    return [body for body in bodies if body in hint and body not in " ".join(_lines(model))]


def faults(findings, files, model="", repaired=None):
    """`findings` are pairs of a message and its hint. A repair leads the first of them."""
    for text in (text for pair in findings for text in pair):
        yield from (f"quotes {pair}" for pair in strange_quotations(text, files))
    if repaired is not None:
        message, hint = findings[0]
        if applied(message, model) != _lines(repaired):
            yield "its diff does not give the repair"
        yield from (f"its hint has {fix}" for fix in fixes_in_hint(message, hint, model))
