from modgen.course.delivery.listings import LineMark, marks_of, numbered
from tests.course.support import SETTINGS, scored
from tests.grading.support import KING_QUEEN, PLAIN
from tests.support import judge


def marks(files, **options):
    return marks_of(scored(judge(files, **options), SETTINGS))


def test_a_long_file_shows_its_start_and_what_is_near_a_mark():
    lines = numbered("x\n" * 3000, {2000: LineMark(("formulation",))})
    assert [line.number for line in lines[1499:]] == [1500, None, *range(1998, 2003), None]
    assert lines[1500].text == "497 more lines are not shown" and lines[1503].parts


def test_a_repair_moves_the_mark_from_where_glpk_stops_to_the_fault():
    model = PLAIN.replace("x[i] = 1;", "x[i] = 1", 1) + KING_QUEEN
    fault = model[: model.index("x[i] = 1")].count("\n") + 1
    assert list(marks({"m.mod": model})) == [("m.mod", fault + 1)]
    assert list(marks({"m.mod": model}, repairs=True)) == [("m.mod", fault)]


def test_an_error_in_a_data_file_is_marked_there():
    data = "set R := a;\nset C := b;\nparam Z := 1;\n"
    assert list(marks({"m.mod": PLAIN, "m.dat": data})) == [("m.dat", 3)]
