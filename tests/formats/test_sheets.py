from fractions import Fraction as F

import pytest

import modgen
from modgen.formats.sheets import read_sheet
from modgen.formats.strategy_files import read_strategies

PAYOFFS = [[[3, F(1, 2)], [-1, 2]], [[1, 0], [4, F(-5, 2)]]]


@pytest.mark.parametrize(
    "text",
    [
        ',L,R\nU,"3, 1","0.5, 0"\nD,"-1, 4","2, -2.5"\n',
        "My game,,\n\n,L,R\nU,(3;1),(1/2; 0)\nD,(-1;4),(2; -2.5)\n\nRows first\n",
        "sep=;\n;L;R\r\nU;3, 1;0,5, 0\r\nD;\u22121, 4;2, -2,5\r\n",
        "P1 \\ P2\tL\tR\nU\t3,1\t0.5,0\nD\t-1,4\t2,-2.5\n",
        ",L,R\nU,3;1,0.5;0\nD,-1;4,2;-2.5\n",
        "```csv\n,L,R\nU,3,0.5\nD,-1,2\n\nU,1,0\nD,4,-2.5\n```\n",
        ",L,,R,\nU,3,1,0.5,0\nD,-1,4,2,-2.5\n",
        "Player 1;;\n;L;R\nU;3;0,5\nD;-1;2\n\nPlayer 2;;\n;L;R\nU;1;0\nD;4;-2,5\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_payoff_tables_as_people_type_them(scratch, text, encoding):
    (scratch / "g.csv").write_bytes(text.encode(encoding))
    game = modgen.read_game("g.csv")
    assert (game.strategies, game.payoffs) == ((("U", "D"), ("L", "R")), PAYOFFS)


@pytest.mark.parametrize(
    "text", ["1,-1\n-1,1\n", ",1,2\n1,1,-1\n2,-1,1\n", ",H,T\nH,1,-1\nT,-1,1\n"]
)
def test_single_numbers_are_zero_sum(scratch, text):
    (scratch / "g.csv").write_text(text)
    game = modgen.read_game("g.csv")
    assert game.payoffs == [[[1, -1], [-1, 1]], [[-1, 1], [1, -1]]] and "zero-sum" in game.title


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (";L;R\nU;3,1;1,5\nD;1,4;2,2\n", "line 2: 3,1 could be one number or two"),
        (";L;R\nU;1,234;2\nD;1;2\n", "line 2: 1,234 could be"),
        (",L,R\nU,3;1,\nD,1;4,2;2\n", "line 2: a cell is empty"),
        (",L,R\nU,3;1,1;1\nD,1 x,2 y\n", "line 3: a cell holds '1 x'"),
        (",L,R\nU,3 x,1 y\nD,1;1,2;2\n", "line 2: a cell holds '3 x'"),
        ("a,b\nc,d\n", "no tables"),
        (",L,R\n,-,-\nU,1,2\nD,3,4\n", "delete any second heading row"),
        ("Price,10,20\nLow,5,0\nHigh,8,2\n", "line 1: this row could be a strategy or the names"),
        (",L,R\nU,1,(1.25)\nD,1,2\n", "line 2: a cell holds"),
        (",L,R\nU,1,2\nD,1,2\nTotal,2,4\n", "line 4: this row of totals"),
        (",L,R\nU,1,2,3\nD,1,2,3\n", "2 headings over 3 columns"),
        (",L,R\nU,(3,1),(1/2,0)\nD,(-1,4),(2,-2.5)\n", "line 2: the pair that starts .3 is split"),
        (";L;R\nU;3 1;0,5 0\nD;\u22121 4;2 -2,5\n", "line 2: 3 1 could be one number or two"),
        ("L,R\nU,3;1,0.5;0\nD,-1;4,2;-2.5\n", "1 heading over 2 columns"),
        ("L,R\nU,3,0.5\nD,-1,2\n", "1 heading over 2 columns"),
        (",L,R\nU,3,1,0.5,0\nD,-1,4,2,-2.5\n", "2 headings over 4 columns"),
        (",L,L,R,R\nU,3,1,0.5,0\nD,-1,4,2,-2.5\n", "repeat a name"),
        (",L,,R,\n,P1,P2,P1,P2\nU,3,1,0.5,0\nD,-1,4,2,-2.5\n", "repeat a name"),
        ("U,(3;x),(1;y)\nD,(1;1),(2;2)\n", "line 1: a cell holds"),
    ],
)
def test_unclear_tables_are_refused(scratch, text, message):
    (scratch / "g.csv").write_text(text, "utf-8")
    with pytest.raises(modgen.InputError, match=message):
        modgen.read_game("g.csv")


@pytest.mark.parametrize(
    "game",
    [modgen.one_card(2, rake="1/7"), modgen.bimatrix([[1]], [[2]], rows=["-x"], columns=["7"])],
)
def test_what_convert_writes_reads_back(scratch, game):
    (scratch / "g.csv").write_text(modgen.write_game(game, "csv"))
    back, table = modgen.read_game("g.csv"), game.normal_form()
    assert (back.strategies, back.payoffs) == (table.strategies, table.payoffs)


@pytest.mark.parametrize(
    "text",
    [
        "card,p2_bet,p2_call\nJ,1/4,0\nQ,0,0.5\nK,1,1\n",
        "My table;;\n\nCard;Player 2 calls;P2 Bets\nk;1;100%\nq;0,5;0\nj;0;25 %\n",
        "holding\tJ\tQ\tK\nP2 bets after a check\t.25\t0\t1\nP2 calls a bet\t0\t.5\t1\n",
        '{"p2_bet": [0.25, 0, 1], "P2_CALL": [0, "1/2", 1]}',
    ],
)
def test_betting_tables_as_people_type_them(scratch, text):
    (scratch / "s").write_text(text)
    game = modgen.one_card(3)
    expected = modgen.best_response(
        game, {"p2_bet": ["1/4", 0, 1], "p2_call": [0, "1/2", 1]}, player=2
    )
    assert modgen.best_response(game, read_strategies(scratch / "s", game)[1], player=2) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("card,p2_bet,p2_call\nJ,45,0\nQ,0,0\nK,1,1\n", "line 2: p2_bet for the J is 45"),
        ("card,p2_bet,p2_call\nJ,1,0\nJ,0,0\nK,1,1\n", "must appear once"),
        ("card,p2_bet,p2_call\n1,1,0\n2,0,0\n", "--cards 2"),
        ("card,bet,call\nJ,1,0\nQ,0,0\nK,1,1\n", "use card, p1_bet"),
        ("action,probability\nbet,1\n", "--player"),
        ("card,p2_bet,p2_call\njack,1,0\nqueen,0,0\nking,1,1\n", "each of J Q K must appear"),
        ("holding,1,2,3\np2_bet,1,0,1\np2_call,0,0,1\n", "each of J Q K must appear"),
        ("p2_bet,p2_call\n1,0\n0,0\n1,1\n", "it names no cards"),
        ('{"J": {"bet": 1}}', "Use what `modgen solve --json` writes"),
        ("player,information set,action,probability\n1,J,bet,0.5\n", "add up to 0.5"),
    ],
)
def test_unclear_strategies_are_refused(scratch, text, message):
    (scratch / "s.csv").write_text(text)
    with pytest.raises(modgen.InputError) as raised:
        read_strategies(scratch / "s.csv", modgen.one_card(3))
    assert message in raised.value.for_command_line()


@pytest.mark.parametrize("name", ["saved.csv", "saved.json"])
@pytest.mark.parametrize("game", ["kuhn", "king-queen", "table.nfg"])
def test_what_solve_saves_cannot_be_exploited(cli, scratch, game, name):
    cli("convert", "king-queen", "-o", "table.nfg")
    cli("solve", game, "-o", name, "--solver", "glpk")
    responses = cli("best-response", game, "--against", name, "--json").json["responses"]
    assert [(one["player"], one["exploitability"]) for one in responses] == [(2, "0"), (1, "0")]


def test_a_blank_row_parts_two_bare_tables(scratch):
    (scratch / "g.csv").write_text("3,0.5\n-1,2\n\n1,0\n4,-2.5\n")
    assert modgen.read_game("g.csv").payoffs == PAYOFFS


def test_semicolons_win_over_more_numerous_decimal_commas(scratch):
    (scratch / "g.csv").write_text(
        "Battle of the sexes\n;L;R\nU;7,5, 3,5;6,5, 5,5\nD;-3,5, 7,5;7,5, 6,5\n"
    )
    assert modgen.read_game("g.csv").payoff(1, 0) == (-3.5, 7.5)


@pytest.mark.parametrize("cell", ["1 250,5", "1\u00a0250", "-1\u202f250 000"])
def test_a_space_between_thousands_is_blamed_and_not_a_good_cell(scratch, cell):
    (scratch / "g.csv").write_text(f";Left;Right\nUp;-3;{cell}\nDown;-4;2,25\n", "utf-8")
    with pytest.raises(modgen.InputError, match=f"line 2: {cell} could be one number or two"):
        modgen.read_game("g.csv")


def test_a_very_long_cell_is_read_and_an_open_quote_before_one_is_still_refused(scratch):
    path, essay = scratch / "sheet.csv", "word\n" * 40_000 + "end"
    path.write_text(f'id,text\n1,"{essay}"\n2,short\n')
    assert [line.cells[1] for line in read_sheet(path).lines] == ["text", essay, "short"]
    path.write_text(f'id,text\n1,"{essay}\n2,short\n')
    with pytest.raises(modgen.InputError, match="line 2: a quote is never closed"):
        read_sheet(path)


@pytest.mark.parametrize("columns", [100_001, 200_002])
def test_a_table_that_is_too_large_is_refused_with_the_files_name(scratch, columns):
    (scratch / "g.csv").write_text(",".join("1" * columns) + "\n")
    with pytest.raises(modgen.InputError, match=r"^g\.csv: its table is past the limit"):
        modgen.read_game("g.csv")
