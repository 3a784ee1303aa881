import json

import pytest

from modgen.course.variants.manifest import read_manifest
from modgen.equilibria.formulations.nash_models import nash_model
from modgen.games.misreadings import misreadings
from tests.course.support import (
    answer,
    asked,
    regrade,
    rows,
    scores,
)
from tests.support import zipped


@pytest.mark.slow
def test_a_term_from_roster_to_filled_canvas_sheet(cli, scratch, with_report):
    people = [(f"{k:05}", 7000 + k, f"Student, Number{k}") for k in range(10)]
    (scratch / "roster.csv").write_text(
        "Student ID;Name\n" + "".join(f"{sis};{name}\n" for sis, _, name in people)
    )
    heading = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),King/Queen poker with a rake (2)\n  "
        "Points Possible,,,,,10,100\n"
    )
    (scratch / "grades.csv").write_text(
        heading + "".join(f'"{n}",{c},{s},,A,9,{"EX" * (c == 7009)}\n' for s, c, n in people)
    )
    cli("init", "hw.toml")
    policy = (
        (scratch / "hw.toml")
        .read_text()
        .replace('per_day = "0%"', 'per_day = "10%"')
        .replace("# wrong-payoff", "no-rake")
    )
    (scratch / "hw.toml").write_text(policy)
    assert cli("variants", "hw.toml", "--roster", "roster.csv", "--seed", "a secret").code == 0
    games = {
        key: v.scenario() for key, v in read_manifest(scratch / "hw.variants.json").variants.items()
    }

    download, expected = {}, {}
    for k, (sis, canvas_id, _) in enumerate(people):
        game, late, expected[sis] = games[sis], "", "100"
        if k == 1:
            game, expected[sis] = next(misreadings(game)).table, "85"
        elif k == 2:
            late, expected[sis] = "_LATE", ""
        elif k == 3:
            game, expected[sis] = games["00004"], "45"
        files = with_report(nash_model(game).text)
        if k == 5:
            files, expected[sis] = {"scan.pdf": "%PDF"}, ""
        elif k in (6, 9):
            files, expected[sis] = {}, "0" if k == 6 else "EX"
        download |= {
            f"studentnumber{k}{late}_{canvas_id}_{9000 + k}_{name}": text
            for name, text in files.items()
        }
    (scratch / "submissions.zip").write_bytes(zipped(download))

    ran = cli("grade", "hw.toml", "submissions.zip", "--sheet", "grades.csv", "-o", "out")
    assert "Graded 8 submissions from Canvas" in ran.out and "Parts under review: 4." in ran.out
    filled = rows("out/canvas.csv")[1:]
    assert {row["SIS User ID"]: row["King/Queen poker with a rake (2)"] for row in filled} == {
        sis: cell for sis, cell in expected.items() if cell.isdigit()
    }
    assert asked() == {"late-on-canvas": ["00002"]}
    assert list(filled[0])[:-1] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    shared = json.loads((scratch / "out/results.json").read_text())["shared_work"]
    reference = next(one for one in shared if one["kind"] == "reference-model")
    assert len(reference["students"]) == 7
    [copy] = (sign for sign in shared if sign is not reference)
    assert (copy["kind"], copy["students"]) == ("answer-to-another-variant", ["00003", "00004"])
    assert "numbers are those of 00004" in copy["message"] and "identical" in copy["message"]


def test_a_group_may_solve_any_members_variant(cli, scratch, with_report):
    (scratch / "r.csv").write_text("id,group\n1,Red\n2,Red\n3,Blue\n4,Blue\n")
    cli("init", "hw.toml")
    cli("variants", "hw.toml", "--roster", "r.csv", "--seed", "s")
    files = with_report(
        nash_model(read_manifest(scratch / "hw.variants.json").variants["2"].scenario()).text
    )
    (scratch / "in.zip").write_bytes(
        zipped({f"{team}/{name}": text for team in ("Red", "Blue") for name, text in files.items()})
    )
    ran = cli("grade", "hw.toml", "in.zip", "--roster", "r.csv", "-o", "out", "--json").json
    assert [one["score"] for one in ran["submissions"].values()] == [100, 100, None, None]
    assert [sign["students"] for sign in ran["shared_work"][:-1]] == [["3", "1"]]


def test_work_for_a_possible_partners_variant_waits_until_it_is_shared(cli, scratch, with_report):
    (scratch / "r.csv").write_text("id,group\n1,Red\n2,Red\n")
    cli("init", "hw.toml")
    cli("variants", "hw.toml", "--roster", "r.csv", "--seed", "s")
    game = read_manifest(scratch / "hw.variants.json").variants["2"].scenario()
    files = with_report(nash_model(game).text)
    (scratch / "in.zip").write_bytes(zipped({f"1/{name}": text for name, text in files.items()}))
    cli("grade", "hw.toml", "in.zip", "--roster", "r.csv", "-o", "out")
    assert asked() == {"no-work": ["2"], "which-work": ["1"]}
    answer("no-work", "share", "2")
    regrade(cli)
    assert scores() == [100, 100]
