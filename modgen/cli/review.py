"""`modgen review`."""

import contextlib
import getpass
import threading
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from modgen.cli import console
from modgen.formats.text import plural, shorten

_SECONDS_BETWEEN_LOOKS = 1


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return ""


def review(
    grades: Annotated[Path, Argument(metavar="DIR", help="The folder that `modgen grade` wrote.")],
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="Any free one unless given.")
    ] = 0,
    staff_member: Annotated[
        str | None,
        Option("--as", metavar="NAME", help="Who is deciding; your login name unless given."),
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Open a graded class in your browser, to decide reviews and appeals."""
    import webbrowser

    from modgen.course.review.desk import Desk
    from modgen.course.review.server import listen

    desk = Desk(grades, shorten(staff_member or _login_name(), 60))
    try:
        server, address = listen(desk, port)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            print(f"The review desk is at {address}", flush=True)  # on one line, however long
            console.say(f"Each decision is saved at once, as {desk.staff_member or 'nobody'}'s.")
            console.say("Press Ctrl-C to close the desk.")
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            while True:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
                desk.keep_up()
        server.shutdown()
        if desk.is_writing:
            console.warn("Bringing the files up to date.")
    finally:
        results = desk.close()
    waiting = plural(len(results.waiting), "student is", "students are")
    console.say(f"Closed. {waiting} waiting for review.")
    console.report_kept_edits(desk.kept)
    for problem in desk.problems:
        console.warn(problem)
    if desk.problems:
        raise Exit(2)
