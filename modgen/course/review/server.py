"""The desk over HTTP, for one person's browser on this machine.

Every address starts with a secret token. The pages have the paths that they have in the output
folder, and are looked up by those, so no request ever names a file on disk.
"""

import contextlib
import logging
import mimetypes
import secrets
import socket
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from urllib.parse import quote

from flask import Flask, Response, abort, jsonify, redirect, request
from werkzeug.serving import BaseWSGIServer, make_server
from werkzeug.wrappers import Response as AnyResponse

from modgen.core.errors import InputError
from modgen.core.files import digest
from modgen.course.marks.copies import Copy, read_copy
from modgen.course.questions import KINDS
from modgen.course.reports import statistics
from modgen.course.reports.results import Course, Results
from modgen.course.reports.staff_pages import (
    REPORT,
    StaffPages,
    feedback_path,
    question_path,
    sign_path,
    student_path,
    topic_path,
)
from modgen.course.review.desk import ChangedMeanwhileError, Desk, target_now
from modgen.course.review.forms import Forms, Notice, changes, notice_of, read_ruling, read_targets

_HOST = "127.0.0.1"
_MAX_FORM_BYTES = 5 * 2**20
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; form-action 'self'; "
    "connect-src 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_NO_TOKEN = (
    "This address is not, or is no longer, the desk's. Open the whole one that `modgen review` "
    "printed. Any unsaved text will be there."
)
_FIRST_PORT, _PORTS = 20_000, 10_000

Render = Callable[[StaffPages], str]


@dataclass(frozen=True)
class _Site:
    """The site lists all that a browser can ask for, by its path."""

    pages: dict[str, Render]
    students: dict[str, str]
    feedback: dict[str, str]
    copies: dict[str, Copy]


@lru_cache(maxsize=1)
def _site(course: Course) -> _Site:
    students = {student_path(key): key for key in course.cases}
    pages: dict[str, Render] = {
        REPORT: lambda staff_pages: staff_pages.report(staff_pages.results.warnings)
    }
    pages |= {path: partial(StaffPages.student, key=key) for path, key in students.items()}
    pages |= {topic_path(topic): partial(StaffPages.topic, topic=topic) for topic in course.topics}
    pages |= {question_path(kind): partial(StaffPages.question, kind=kind) for kind in KINDS}
    signs = enumerate(course.record.assessed.resemblances)
    pages |= {sign_path(sign): partial(StaffPages.sign, number=number) for number, sign in signs}
    copies = {copy.path: copy for case in course.cases.values() for copy in case.copies}
    return _Site(pages, students, {feedback_path(key): key for key in course.cases}, copies)


def _html(page: str, nonce: str = "") -> Response:
    policy = f"{_POLICY}; script-src 'nonce-{nonce}'" if nonce else _POLICY
    headers = {"Content-Security-Policy": policy}
    return Response(page.encode(errors="replace"), headers=headers, mimetype="text/html")


def _students_file(desk: Desk, copy: Copy) -> Response:
    content = read_copy(desk.output, copy)
    if content is None:
        abort(404, "modgen's copy of this file is gone, or has been edited. Grade again.")
    kind = mimetypes.guess_type(copy.stored)[0] or "application/octet-stream"
    # A browser's own viewer of PDFs does not start in a sandbox.
    policy = "frame-ancestors 'none'" if kind == "application/pdf" else f"sandbox; {_POLICY}"
    return Response(content, headers={"Content-Security-Policy": policy}, mimetype=kind)


def _upload(results: Results, name: str) -> Response:
    """Make an upload from the current decisions, since the files on disk may lag behind."""
    zips = {delivery.file_name: delivery for delivery in results.planned if delivery.members}
    if name == "gradebook.csv":
        content = results.gradebook()
    elif name == statistics.FILE_NAME:
        content = statistics.statistics(results)
    elif results.filled_sheet and name == results.filled_sheet.file_name:
        content = results.filled_sheet.content
    elif name in zips:
        content = zips[name].zipped(results.feedback)
    else:
        abort(404)
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(content, headers=headers, mimetype="application/octet-stream")


def _next_to_settle(results: Results, key: str, section: str) -> tuple[str, str]:
    """Return the next page and subject to settle: this student's, another's, or the report."""
    following = key if results.to_settle(key) else results.waiting_after(key, section)
    if following is None:
        return REPORT, ""
    return student_path(following), results.to_settle(following)[0]


def _section(results: Results) -> str:
    """Return the chosen section of the class. The class page sets it, and a cookie keeps it."""
    chosen = request.args.get("section", request.cookies.get("section", ""))
    return chosen if chosen in results.course.sections else ""


def _folder_digest(desk: Desk) -> str:
    return digest(bytes(desk.output.resolve()))[:12]


def create_app(desk: Desk, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(
        TRUSTED_HOSTS=[_HOST, "localhost"],
        MAX_CONTENT_LENGTH=_MAX_FORM_BYTES,
        MAX_FORM_MEMORY_SIZE=_MAX_FORM_BYTES,
    )
    notices: dict[str, Notice] = {}

    @app.before_request
    def refuse_strangers() -> None:
        given = request.path.split("/")[1]
        if not secrets.compare_digest(given.encode(errors="replace"), token.encode()):
            abort(403, _NO_TOKEN)
        desk_origin = f"http://{request.host}"
        is_foreign = request.headers.get("Origin", desk_origin) != desk_origin
        is_foreign |= request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
        if request.method == "POST" and is_foreign:
            abort(403, "A decision can come only from the desk's own pages.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.get(f"/{token}/")
    def start() -> AnyResponse:
        return redirect(f"/{token}/{REPORT}")

    @app.get(f"/{token}/<path:path>")
    def show(path: str) -> Response:
        results = desk.results()
        site = _site(results.course)
        if path in site.pages:
            # It is shown once, or Back would bring it up when it is no longer true.
            notice = notices.pop(request.args.get("notice", ""), None)
            alerts = [*desk.problems, *desk.outdated]
            forms = Forms(
                results, alerts, desk.vanished(), notice, desk.staff_member, _folder_digest(desk)
            )
            pages = StaffPages(results, desk=forms, section=_section(results))
            response = _html(site.pages[path](pages), forms.nonce)
            if "section" in request.args:
                response.set_cookie("section", pages.section, path=f"/{token}/", samesite="Strict")
            return response
        if path in site.feedback:
            return _html(results.feedback(site.feedback[path]).page)
        if path in site.copies:
            return _students_file(desk, site.copies[path])
        return _upload(results, path)

    def address(path: str, anchor: str = "", notice: Notice | None = None) -> str:
        page = path if path in _site(desk.results().course).pages else REPORT
        if notice:
            notices[number := secrets.token_hex(4)] = notice
            page += f"?notice={number}"
        return f"/{token}/{page}#{quote(anchor)}".removesuffix("#")

    def decide(path: str) -> Response:
        """A decision for several students shows what it will change before it is saved."""
        before, targets = desk.results(), read_targets(request.form)
        ruling = read_ruling(request.form, targets, before)
        student = _site(before.course).students.get(path)
        if "is_confirmed" not in request.form and (len(targets) > 1 or student is None):
            foreseen = changes(before, desk.foresee(targets, ruling), targets)
            others = [target for target in targets if target.student != student]
            if student is None or (others and any(change.is_grave for change in foreseen)):
                return jsonify(changes=foreseen)
        results, subject = desk.decide(targets, ruling), targets[0].subject
        undo = [target_now(results, target.student, target.subject) for target in targets]
        page, anchor = path, subject if student is not None else ""
        notice = Notice(notice_of("Saved", targets, results), undo, address(page, anchor))
        if request.form.get("action") == "next" and student is not None:
            page, anchor = _next_to_settle(results, student, _section(results))
        return jsonify(go=address(page, anchor, notice), is_done=True)

    def undo(path: str) -> Response:
        targets = read_targets(request.form)
        notice = Notice(notice_of("Undid", targets, desk.undo(targets)))
        return jsonify(go=address(path, targets[0].subject, notice), is_done=True)

    @app.post(f"/{token}/<path:path>")
    def act(path: str) -> Response | tuple[Response, int]:
        """The page's script posts each form, so a refusal leaves all that was typed in place."""
        if (action := request.form.get("action")) == "dismiss":
            desk.forget_vanished()
            return jsonify(go=address(path), is_done=True)
        try:
            return undo(path) if action == "undo" else decide(path)
        except ChangedMeanwhileError as error:
            refusal = Notice(str(error), is_refusal=True)
            return jsonify(go=address(path, request.form.get("anchor", ""), refusal)), 409
        except InputError as error:
            return jsonify(refusal=str(error)), 400

    return app


def _bound(desk: Desk, port: int) -> socket.socket:
    """A folder gets the same port each time, since a browser keeps its drafts by the port."""
    if not port:
        with contextlib.suppress(OSError):
            return socket.create_server(
                (_HOST, _FIRST_PORT + int(_folder_digest(desk), 16) % _PORTS)
            )
    try:
        return socket.create_server((_HOST, port))
    except OSError as error:
        raise InputError(f"Port {port} cannot be used: {error.strerror}. Choose another.") from None


def listen(desk: Desk, port: int = 0) -> tuple[BaseWSGIServer, str]:
    """Return the server, not yet serving, and its address. Port 0 is any free one."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its lines would repeat the token
    token = secrets.token_urlsafe(24)
    with _bound(desk, port) as bound:
        port = bound.getsockname()[1]
        server = make_server(_HOST, port, create_app(desk, token), threaded=True, fd=bound.fileno())
    return server, f"http://{_HOST}:{port}/{token}/{REPORT}"
