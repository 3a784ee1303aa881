from modgen.mathprog.data import data_section, with_tuples_as_tables
from modgen.programs.data import Data


def test_numbers_in_tuples_become_tables_and_go_back():
    given = Data({"G": {(): [("a", "x", "1", "-2"), ("a", "y", "3.5", "4")]}})
    tables = with_tuples_as_tables(given)
    assert tables.params == {
        "G.3": {("a", "x"): 1, ("a", "y"): 3.5},
        "G.4": {("a", "x"): -2, ("a", "y"): 4},
    }
    assert data_section(tables) == data_section(given)
    assert "(a,y,3.5,9)" in data_section(tables.with_cells("G.4", {("a", "y"): 9.0}))


def test_tuples_of_subscripts_alone_hold_no_table():
    given = Data({"K": {(): [(p, i, j) for p in "12" for i in "12" for j in "12"]}})
    assert with_tuples_as_tables(given) == given
