import io
import json
import socket
from pathlib import Path

import pytest

from modgen import InputError
from modgen.course.review.desk import target_now
from modgen.course.review.server import create_app, listen
from tests.course.support import CANVAS, grade, unzipped, uploaded_grades, work

CY = "/secret/report_files/students/103.html"


@pytest.fixture
def client(desk):
    return create_app(desk, "secret").test_client()


@pytest.fixture
def form(desk):
    target = json.dumps(target_now(desk.results(), "103", "normal_form"))
    return {"target": target, "decision": "pass", "action": "next", "comment": "Typed <b>."}


def test_it_listens_on_loopback_with_a_new_token_each_time(desk):
    (first, one), (second, other) = listen(desk), listen(desk)
    with first, second:
        assert first.socket.getsockname()[0] == "127.0.0.1"
        assert one.split("/")[3] != other.split("/")[3] and len(one.split("/")[3]) >= 32
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="Port"):
        listen(desk, taken.getsockname()[1])


def test_other_tokens_hosts_and_sites_are_refused(client, form):
    for path in ("/", "/report.html", "/secre/report.html", "/secret2/report.html", "/é/"):
        answer = client.get(path)
        assert answer.status_code == 403 and b"secret" not in answer.data
    assert client.post(CY.replace("secret", "guess"), data=form).status_code == 403
    for send in (client.get, client.post):
        assert send(CY, data=form, headers={"Host": "rebound.example"}).status_code == 400
    for headers in (
        {"Origin": "https://other.example"},
        {"Origin": "http://localhost:8000"},
        {"Origin": "http://["},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert client.post(CY, data=form, headers=headers).status_code == 403
    assert uploaded_grades()[2] is None
    answer = client.post(CY, data=form, headers={"Origin": "http://localhost"})
    assert "students/104.html" in answer.json["go"] and uploaded_grades()[2] == 100


def test_only_this_class_is_served(client, scratch):
    (scratch / "out/report_files/copies/mine.txt").write_text("private")
    for path in (
        "../hw.toml",
        "%2e%2e/hw.toml",
        "report_files/copies/../../../hw.toml",
        "report_files/copies/mine.txt",
        ".modgen/class.json",
        "report_files/students/999.html",
        "moodle.csv",
    ):
        assert client.get(f"/secret/{path}").status_code == 404, path


def test_every_page_of_the_folder_is_there_and_uploads_are_current(client, form):
    for page in Path("out").rglob("*.html"):
        assert client.get(f"/secret/{page.relative_to('out').as_posix()}").status_code == 200
    client.post(CY, data=form)
    for name in ("gradebook.csv", "canvas.csv", "canvas-feedback.zip"):
        content = client.get(f"/secret/{name}").data
        assert content == Path("out", name).read_bytes()
    assert len(unzipped(io.BytesIO(content))) == 3


def test_a_students_files_are_never_served_as_html(cli, open_desk):
    pages = {"a/x.html": "<script>alert(1)</script>", "a/x.svg": "<svg/>", "a/x.pdf": "%PDF-1.4"}
    grade(cli, work("a/") | work("b/") | pages)
    desk = open_desk()
    client, kinds = create_app(desk, "secret").test_client(), {}
    for copy in desk.results().course.cases["a"].copies:
        answer = client.get(f"/secret/{copy.path}")
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
        kinds[copy.name] = answer.mimetype
    assert kinds.pop("x.pdf") == "application/pdf" and set(kinds.values()) == {"text/plain"}


def test_a_refused_form_says_why(client, form):
    for change, words in (
        ({"decision": ""}, "Choose Pass, Fail or Points"),
        ({"points": "5"}, "also typed points"),
        ({"decision": "points", "points": "31"}, "is worth 30 points"),
        ({"decision": "points", "points": "101%"}, "is worth 30 points"),
        ({"decision": "points", "points": "-1"}, "not a number of points"),
        ({"decision": "points", "points": "1/2"}, "not a number of points"),
        ({"decision": "points", "points": ""}, "not a number of points"),
        ({"comment": "Typed <b>." * 600}, "past the limit"),
    ):
        answer = client.post(CY, data=form | change)
        assert answer.status_code == 400 and words in answer.json["refusal"], change
    for target in ("", "[", "7", '["103", "title", ""]', '["999", "normal_form", ""]'):
        assert client.post(CY, data=form | {"target": target}).status_code in (400, 409)
    assert uploaded_grades()[2] is None
    client.post(CY, data=form | {"decision": "points", "points": " 7,5 "})
    again = client.post(CY, data=form)
    assert again.status_code == 409 and "7.5 points" in client.get(again.json["go"]).text


def test_an_answer_is_checked_before_it_is_saved(cli, open_desk):
    grade(cli, work("101/") | work("bobby/", 70), sheet=CANVAS)
    desk = open_desk()
    client, page = (
        create_app(desk, "secret").test_client(),
        "/secret/report_files/questions/no-work.html",
    )
    form = {"target": json.dumps(target_now(desk.results(), "102", "no-work")), "action": "save"}
    for typed, words in (
        ({}, "Choose an answer"),
        ({"answer": "keep"}, "Choose an answer"),
        ({"answer": "share"}, "Say whose work it is"),
        ({"answer": "share", "work_of": "103"}, "Say whose work it is"),
    ):
        refused = client.post(page, data=form | typed)
        assert refused.status_code == 400 and words in refused.text
    form |= {"answer": "share", "work_of": "Bobby"}
    assert [words for words, _ in client.post(page, data=form).json["changes"]] == [
        "Bell, Bo: open \u2192 open.",
        "Cruz, Cy: open \u2192 0.",
        "Dunn, Di: open \u2192 0.",
    ]
    assert client.post(page, data=form | {"is_confirmed": "yes"}).json["is_done"]
    assert 'work_of = "bobby"' in Path("out/overrides.toml").read_text()
    assert uploaded_grades() == [100, None, 0, 0]
