from dataclasses import replace

from modgen.languages.mathprog.repair.edits import Draft, Edit, Splice

TEXT = "one\ntwo\nthree\n"


def change(cause, start, end, text):
    return Edit(cause, "", [Splice(start, end, text)])


def test_lines_keep_the_students_numbers_through_several_steps():
    draft = Draft.of(TEXT).with_edits([change("add", 3, 3, "\nnew"), change("drop", 4, 8, "")])
    draft = draft.with_edits([change("swap", 8, 13, "3")])
    assert draft.text == "one\nnew\n3\n"
    assert list(zip(draft.origins, draft.text.split("\n"), strict=True))[:3] == [
        (1, "one"),
        (1, "new"),
        (3, "3"),
    ]
    assert draft.without(draft.mistakes[1], TEXT).text == "one\nnew\ntwo\n3\n"


def test_like_edits_are_one_mistake_and_a_shared_line_cannot_be_undone():
    draft = Draft.of(TEXT).with_edits([change("case", 0, 1, "O"), change("case", 4, 5, "T")])
    draft = draft.with_edits([replace(change("end", 3, 3, "!"), size=2)])
    assert (draft.size, draft.without(draft.mistakes[0], TEXT)) == (3, None)
