import pytest
from hypothesis import given
from hypothesis import strategies as st

from modgen.mathprog.source import parse, render
from modgen.mathprog.tidy import contained, plain_punctuation


def cleaned(text):
    return "".join(render(contained(parse(text).statements)).split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('printf "a" > "f";', 'printf"a";'),
        ("printf 'it''s # /* ;' >> 'f' & 'g';", "printf'it''s#/*;';"),
        ('printf "\\" > "f";', 'printf"\\";'),
        ('printf {i in I: i > 1} "%d", (i > 2) > f;', 'printf{iinI:i>1}"%d",(i>2);'),
        ('printf "%d", if a > b then 1 else 2 > f;', 'printf"%d",ifa>bthen1else2;'),
        (
            'for {i in I} for {j in J} { printf "a" > f; printf "b" >> f; } var x;',
            'for{iinI}for{jinJ}{printf"a";printf"b";}varx;',
        ),
        ('/*/ printf "a" > f; */ var x;', "varx;"),
        ('# a\r printf "a" > f;\nvar x;', "varx;"),
        (
            'table t {i in I} OUT "CSV" "f": i; param table; param printf > 0;',
            "paramtable;paramprintf>0;",
        ),
        ('var x; end; printf "a" > f;', "varx;"),
    ],
)
def test_no_statement_can_name_a_file(text, expected):
    assert cleaned(text) == expected


def test_statements_and_data_keep_their_lines():
    source = parse(
        "set S;\n/* two\nlines */ param p 'alias' {S, 1..2} := 3;\nsubject to c: 1 = 1;\ndata;\n"
        "set S := a;"
    )
    assert [(s.kind, s.name, s.line) for s in source.statements] == [
        ("set", "S", 1),
        ("param", "p", 3),
        ("constraint", "c", 4),
    ]
    assert source.statements[1].is_computed
    assert "".join(token.text for token in source.statements[1].domain) == "{S,1..2}"
    assert source.data.split("\n")[5] == "set S := a;"


def test_typeset_characters_change_only_in_code():
    assert (
        plain_punctuation("x[\u2018a\u2019] \u2264 \u22121; # it\u2019s")
        == "x['a'] <= -1; # it\u2019s"
    )


@given(
    st.lists(
        st.sampled_from(
            [*"{}();'\"#\n >", "/*", "*/", "for", "printf", "data", "param", "s.t.", ":="]
        )
    )
)
def test_any_text_parses_to_a_fixed_point(pieces):
    once = render(parse(" ".join(pieces)).statements)
    assert render(parse(once).statements).split() == once.split()
