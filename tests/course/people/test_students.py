from modgen.course.people.students import Directory, Student, merged

ELISE = Student("007", "Élise Un", {"id": "007"})


def test_a_student_is_found_by_any_spelling_that_is_theirs_alone():
    directory = Directory([ELISE, Student("8", "Same Name"), Student("9", "Same Name")])
    assert [directory.student_called(text) for text in ("7", "un, elise", "Same Name")] == [
        "007",
        "007",
        None,
    ]


def test_a_second_list_adds_ids_and_people_but_changes_no_key():
    more = [Student("e", "Elise Un", {"login": "e"}), Student("b", "Bo Bell", {"login": "b"})]
    assert [(one.key, one.ids) for one in merged([ELISE], more)] == [
        ("007", {"id": "007", "login": "e"}),
        ("b", {"login": "b"}),
    ]
