"""The desk over HTTP, for one person's browser on this machine.

Every address starts with a secret token. The pages have the paths that they have in the output
folder, and are looked up by those, so no request ever names a file on disk.
"""

import logging
import mimetypes
import secrets
import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from flask import Flask, Response, abort, redirect, request
from werkzeug.serving import BaseWSGIServer, make_server
from werkzeug.wrappers import Response as AnyResponse

from modgen.core.errors import InputError
from modgen.course.marks.copies import Copy, read_copy
from modgen.course.questions import KINDS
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
from modgen.course.review.desk import ChangedMeanwhileError, Desk, Target, target_now
from modgen.course.review.forms import Forms, Notice, notice_of, read_ruling, read_targets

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
    "base-uri 'none'; frame-ancestors 'none'"
)
_NO_TOKEN = "Open the whole address that `modgen review` printed."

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
    pages: dict[str, Render] = {REPORT: lambda own: own.report(own.results.warnings)}
    pages |= {path: partial(StaffPages.student, key=key) for path, key in students.items()}
    pages |= {topic_path(topic): partial(StaffPages.topic, topic=topic) for topic in course.topics}
    pages |= {question_path(kind): partial(StaffPages.question, kind=kind) for kind in KINDS}
    signs = enumerate(course.record.assessed.resemblances)
    pages |= {sign_path(sign): partial(StaffPages.sign, number=number) for number, sign in signs}
    copies = {copy.path: copy for case in course.cases.values() for copy in case.copies}
    return _Site(pages, students, {feedback_path(key): key for key in course.cases}, copies)


def _html(page: str, nonce: str = "", status: int = 200) -> Response:
    policy = f"{_POLICY}; script-src 'nonce-{nonce}'" if nonce else _POLICY
    headers = {"Content-Security-Policy": policy}
    return Response(page.encode(errors="replace"), status, headers, mimetype="text/html")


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
    elif results.filled_sheet and name == results.filled_sheet.file_name:
        content = results.filled_sheet.content
    elif name in zips:
        content = zips[name].zipped(results.feedback)
    else:
        abort(404)
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(content, headers=headers, mimetype="application/octet-stream")


def _next_to_settle(results: Results, key: str) -> tuple[str, str]:
    """Return the next page and subject to settle: this student's, another's, or the report."""
    following = key if results.to_settle(key) else results.waiting_after(key)
    if following is None:
        return REPORT, ""
    return student_path(following), results.to_settle(following)[0]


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
        own = f"http://{request.host}"
        is_foreign = request.headers.get("Origin", own) != own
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
            forms = Forms(results, [*desk.problems, *desk.outdated], desk.vanished(), notice)
            return _html(site.pages[path](StaffPages(results, desk=forms)), forms.nonce)
        if path in site.feedback:
            return _html(results.feedback(site.feedback[path]).page)
        if path in site.copies:
            return _students_file(desk, site.copies[path])
        return _upload(results, path)

    @app.post(f"/{token}/<path:path>")
    def act(path: str) -> AnyResponse:
        action, targets = request.form.get("action"), list[Target]()
        if action == "dismiss":
            desk.forget_vanished()
            return redirect(request.path, 303)
        try:
            targets = read_targets(request.form)
            if action == "undo":
                results = desk.undo(targets)
                notice = Notice(notice_of("Undid", targets, results))
            else:
                results = desk.decide(targets, read_ruling(request.form, targets, desk.results()))
                undo = [target_now(results, student, subject) for student, subject, _ in targets]
                notice = Notice(notice_of("Saved", targets, results), undo)
        except InputError as error:
            return refuse(path, error, [] if action == "undo" else targets)
        notices[number := secrets.token_hex(4)] = notice
        site = _site(results.course)
        page, part = path if path in site.pages else REPORT, ""
        if action == "next" and path in site.students:
            page, part = _next_to_settle(results, site.students[path])
        anchor = f"#{part}" if part else ""
        return redirect(f"/{token}/{page}?notice={number}{anchor}", 303)

    def refuse(path: str, error: InputError, targets: Sequence[Target]) -> Response:
        """Show the same page as it now stands, with the error and with what was typed."""
        results = desk.results()
        pages, typed = _site(results.course).pages, request.form.to_dict()
        if path not in pages:
            abort(
                409, f"This page is no longer in the class. You wrote: {typed.get('comment', '')}"
            )
        alerts = [str(error), *(problem for problem in desk.problems if str(error) not in problem)]
        about = {(target.student, target.subject) for target in targets}
        forms = Forms(results, alerts, desk.vanished(), typed=typed, typed_about=about)
        status = 409 if isinstance(error, ChangedMeanwhileError) else 400
        return _html(pages[path](StaffPages(results, desk=forms)), forms.nonce, status)

    return app


def listen(desk: Desk, port: int = 0) -> tuple[BaseWSGIServer, str]:
    """Return the server, not yet serving, and its address. Port 0 is any free one."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its lines would repeat the token
    token = secrets.token_urlsafe(24)
    try:
        bound = socket.create_server((_HOST, port))
    except OSError as error:
        raise InputError(f"Port {port} cannot be used: {error.strerror}. Choose another.") from None
    with bound:
        port = bound.getsockname()[1]
        server = make_server(_HOST, port, create_app(desk, token), threaded=True, fd=bound.fileno())
    return server, f"http://{_HOST}:{port}/{token}/{REPORT}"
