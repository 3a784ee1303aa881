from modgen.course.people.submissions import Entry, Work


def test_an_empty_folder_is_no_work_but_an_unread_file_is(scratch):
    assert Work([Entry(("a", ""), scratch)]).is_empty
    assert not Work(unread=("A file.",)).is_empty


def test_a_file_that_cannot_be_opened_leaves_the_others(scratch):
    (scratch / "m.mod").write_text("var x;")
    found = Work([Entry((name,), scratch / name) for name in ("gone.out", "m.mod")]).collect()
    assert [file.name for file in found.files] == ["m.mod"] and "gone.out" in found.skipped[0]
