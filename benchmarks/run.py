"""Time modgen beside its peers on the same inputs, check that the answers agree, print ratios.

Usage: run.py [NAME...]. The peer libraries are imported by $PEER_PYTHON, or else by this Python.
"""

import html
import json
import os
import random
import re
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urljoin
from urllib.request import urlopen

import modgen

HERE = Path(__file__).resolve().parent
SAMPLE_CLASS = HERE.parent / "data" / "sample-class"
MODGEN = [shutil.which("modgen", path=Path(sys.executable).parent)]


class MissingPeerError(Exception):
    pass


def timed(job, repeats=3):
    """The median time, and the last result."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = job()
        times.append(time.perf_counter() - start)
    return statistics.median(times), result


def program(name):
    if not shutil.which(name):
        raise MissingPeerError(name)
    return name


def peer(job, game, kind):
    Path(path := f"game.{kind}").write_text(modgen.write_game(game, kind))
    command = [os.environ.get("PEER_PYTHON") or sys.executable, HERE / "peers.py", job, path]
    reply = json.loads(
        subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1]
    )
    if "missing" in reply:
        raise MissingPeerError(reply["missing"])
    return reply["seconds"], reply["answer"]


def random_game(size, seed, spread):
    draw = random.Random(seed)
    return modgen.bimatrix(
        *([[draw.randrange(spread) for _ in range(size)] for _ in range(size)] for _ in "AB")
    )


def pairs(listed):
    return sorted(tuple(map(Fraction, pair)) for pair in listed)


def run(*command):
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=True
    ).stdout


def at_the_prompt(*arguments):
    return timed(lambda: run(*MODGEN, *arguments))[0]


class Result(NamedTuple):
    command: float
    """Seconds for modgen's whole command."""
    call: float | None
    """Seconds for the same work in a running Python, where that is what the peer is timed on."""
    peer: float | None
    words: str
    met: bool
    agree: bool


def faster(command, call, theirs, factor, agree):
    ours = call or command
    ratio = theirs / ours
    words = f"{ratio:,.1f} times faster" if ratio >= 1 else f"{1 / ratio:.1f} times slower"
    return Result(command, call, theirs, words, ratio >= factor, agree)


def conversion():
    """4 cards to normal form | pygambit | 100 times faster"""
    theirs, cells = peer("gambit_table", modgen.one_card(4), "efg")
    ours, table = timed(lambda: modgen.one_card(4).normal_form())
    return faster(
        at_the_prompt("convert", "one-card", "--cards", 4, "--to", "csv"),
        ours,
        theirs,
        100,
        cells == [sorted(str(c) for row in side for c in row) for side in table.payoffs],
    )


def raked_normal():
    """Raked 6 cards, normal-form MIP with CBC | pygambit's LCP on 4 cards | faster"""
    smaller = modgen.one_card(4, rake="5%")
    theirs, payoffs = peer("gambit_lcp", smaller.normal_form(), "nfg")
    ours, _ = timed(
        lambda: modgen.solve(modgen.one_card(6, rake="5%"), form="normal", solver="cbc")
    )
    command = at_the_prompt("solve", "one-card", "--cards", 6, "--rake", "5%", "--form", "normal")
    return faster(command, ours, theirs, 1, within_equilibrium_payoffs(smaller, payoffs))


def within_equilibrium_payoffs(game, payoffs):
    """A raked game's equilibria may pay differently, so a peer's must only lie in their range."""
    (found,) = pairs(payoffs)
    ends = [
        [modgen.solve(game, objective=f"{end}-payoff{p + 1}").payoffs[p] for end in ("min", "max")]
        for p in (0, 1)
    ]
    return all(low <= value <= high for value, (low, high) in zip(found, ends, strict=True))


def exact_13():
    """Exact 13 cards | pygambit's LP | 20 times faster"""
    theirs, payoffs = peer("gambit_lp", modgen.one_card(13), "efg")
    ours, found = timed(lambda: modgen.solve(modgen.one_card(13)))
    command = at_the_prompt("solve", "one-card")
    return faster(command, ours, theirs, 20, pairs(payoffs) == [found.payoffs])


def exact_100():
    """Exact 100 cards | OpenSpiel's floating-point LP | no slower"""
    theirs, value = peer("open_spiel_lp", modgen.one_card(100), "efg")
    ours, found = timed(lambda: modgen.solve(modgen.one_card(100)))
    command = at_the_prompt("solve", "one-card", "--cards", 100)
    return faster(command, ours, theirs, 1, abs(value - found.payoffs[0]) < 1e-6)


def raked_13():
    """Exact raked 13 cards | pygambit's LCP | 5 times faster"""
    theirs, payoffs = peer("gambit_lcp", modgen.one_card(13, rake="5%"), "efg")
    ours, found = timed(lambda: modgen.solve(modgen.one_card(13, rake="5%")))
    command = at_the_prompt("solve", "one-card", "--rake", "5%")
    return faster(command, ours, theirs, 5, pairs(payoffs) == [found.payoffs])


def enumeration(size, rival, factor, *, as_call, spread=1000):
    commands, calls, theirs, agree = [], [], [], True
    for game in (random_game(size, seed, spread) for seed in range(5)):
        seconds, payoffs = rival(game)
        theirs.append(seconds)
        Path("all.nfg").write_text(modgen.write_game(game, "nfg"))
        seconds, printed = timed(lambda: run(*MODGEN, "solve", "all.nfg", "--all", "--json"))
        commands.append(seconds)
        agree &= pairs(payoffs) == pairs(e["payoffs"] for e in json.loads(printed)["equilibria"])
        if as_call:
            calls.append(timed(lambda game=game: modgen.all_equilibria(game))[0])
    call = statistics.mean(calls) if as_call else None
    return faster(statistics.mean(commands), call, statistics.mean(theirs), factor, agree)


def lrsnash(game):
    rows = (" ".join(map(str, row)) for side in game.payoffs for row in side)
    Path("game.txt").write_text("\n".join(["{} {}".format(*game.shape), *rows, ""]))
    seconds, ran = timed(
        lambda: subprocess.run(
            [program("lrsnash"), "game.txt"], capture_output=True, text=True, check=True
        )
    )
    # Each of player 1's strategies follows those of player 2 that go with it, and each line
    # ends in the other player's payoff.
    payoffs, waiting = [], []
    for words in map(str.split, ran.stdout.splitlines()):
        if words[:1] == ["2"]:
            waiting.append(words[-1])
        elif words[:1] == ["1"]:
            payoffs, waiting = payoffs + [(first, words[-1]) for first in waiting], []
    return seconds, payoffs


def all_8():
    """All equilibria, 8 x 8 | pygambit | 10 times faster"""
    return enumeration(8, lambda game: peer("gambit_all", game, "nfg"), 10, as_call=True)


def all_15():
    """All equilibria, 15 x 15 | lrsnash | faster"""
    return enumeration(15, lrsnash, 1, as_call=False)


def all_15_degenerate():
    """The same with payoffs from 0 to 9, so with many ties | lrsnash | twice as fast"""
    return enumeration(15, lrsnash, 2, as_call=False, spread=10)


def beside_the_imports(arguments, expected):
    """Taken in turns, since the machine's speed drifts."""
    commands = ([*MODGEN, *arguments], [sys.executable, "-c", "import numpy, pulp"])
    rounds = [[timed(lambda c=c: run(*c), 1)[0] for c in commands] for _ in range(21)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    words = f"{ours / theirs:.1f} times as long"
    return Result(ours, None, theirs, words, ours <= 2 * theirs, expected in run(*commands[0]))


def solve_start():
    """`solve king-queen` | `import numpy, pulp` | within 2 times"""
    return beside_the_imports(["solve", "king-queen"], "31/26")


def check_start():
    """`check` on one submission | `import numpy, pulp` | within 2 times"""
    return beside_the_imports(["check", SAMPLE_CLASS / "s20"], "Formulation: ok")


def written_model(cards, solver, limit, *flags):
    """The slower of the game with a rake and the one without."""
    times, solved = [], True
    for rake in ("0", "5%"):
        run(*MODGEN, "generate", "one-card", "--cards", cards, "--rake", rake, *flags, "--force")
        seconds, printed = timed(lambda: run(*solver, "poker_game.mod"), 1)
        times.append(seconds)
        solved &= "Optimal (CBC)" in printed or "INTEGER OPTIMAL" in printed
    words = f"{times[0]:.1f} s without a rake, {times[1]:.1f} s with"
    return Result(max(times), None, None, words, max(times) <= limit, solved)


def model_4():
    """`solve` on the model of 4 cards | none | within 20 s"""
    return written_model(4, [*MODGEN, "solve"], 20)


def model_5():
    """glpsol on the model of 5 cards with `--eliminate` | none | within a minute"""
    return written_model(5, [program("glpsol"), "--tmlim", 120, "-m"], 60, "--eliminate")


def make_class(size, sources=None):
    """Labelled submissions over and over, with a different comment in each model."""
    sources = sources or labelled_in(SAMPLE_CLASS)
    folder, expected = Path(tempfile.mkdtemp(dir=".")), {}
    for number in range(size):
        source = list(sources)[number % len(sources)]
        copy = shutil.copytree(source, folder / str(number))
        model = min(copy.glob("*.mod"), default=None) or min(copy.glob("*.*py*"))
        ending = " " * number if model.suffix == ".ipynb" else f"\n# student {number}\n"
        model.write_bytes(model.read_bytes() + ending.encode())
        expected[str(number)] = sources[source]["parts"]
    return folder, expected


def labelled_in(folder):
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    return {folder / key: label for key, label in labels.items()}


def family_megabytes(pid):
    """The resident memory of a process and all its descendants. Linux only."""
    try:
        own = (
            int(Path(f"/proc/{pid}/statm").read_text().split()[1])
            * os.sysconf("SC_PAGE_SIZE")
            / 2**20
        )
        children = [
            child
            for task in Path(f"/proc/{pid}/task").iterdir()
            for child in (task / "children").read_text().split()
        ]
    except OSError:
        return 0
    return own + sum(map(family_megabytes, children))


def grade(folder, expected, *flags, output=None, assignment="poker-game"):
    start, peak, output = time.perf_counter(), 0, output or Path(tempfile.mkdtemp(dir="."))
    command = [*MODGEN, "grade", assignment, folder, "-o", output, "--jobs", "2", *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as grading:
        while grading.poll() is None:
            peak = max(peak, family_megabytes(grading.pid))
            time.sleep(0.1)
    seconds = time.perf_counter() - start
    graded = json.loads((output / "results.json").read_text())["submissions"]
    right = all(
        graded[key]["parts"][part]["status"].replace("missing", "fail") in (label, "review")
        for key, parts in expected.items()
        for part, label in parts.items()
    )
    return seconds, peak, right


def beside_glpsol(most, *flags):
    folder, expected = make_class(200)
    commands = [
        [
            program("glpsol"),
            "-m",
            next(own.glob("*.mod")),
            *(word for data in own.glob("*.dat") for word in ("-d", data)),
            "-o",
            "bare.out",
        ]
        for own in folder.iterdir()
    ]
    theirs, _ = timed(
        lambda: [subprocess.run(command, capture_output=True, check=False) for command in commands]
    )
    ours, _, right = grade(folder, expected, *flags)
    return faster(ours, None, theirs, 1 / most, right)


def grading_200():
    """Grading 200 submissions | one `glpsol -o` on each | within 60 times"""
    return beside_glpsol(60)


def grading_200_unrepaired():
    """The same with `--no-repair` | the same | within 15 times"""
    return beside_glpsol(15, "--no-repair")


def beside_the_sample_class(assignment, sources):
    """The first run draws the hidden tests and installs the libraries, which happens once."""
    grade(*make_class(1, sources), assignment=assignment)
    before, _, _ = grade(*make_class(200))
    ours, _, right = grade(*make_class(200, sources), assignment=assignment)
    return faster(ours, None, (before + grade(*make_class(200))[0]) / 2, 1 / 4, right)


def grading_own():
    """200 submissions to an instructor's own problem | the sample class | within 4 times"""
    problem = Path(shutil.copytree(HERE.parent / "data" / "own-problems" / "lotsize", "own"))
    return beside_the_sample_class(problem / "assignment.toml", labelled_in(problem))


def grading_pulp():
    """200 submissions in PuLP | the sample class | within 4 times"""
    labelled = labelled_in(HERE.parent / "data" / "python" / "nash")
    others = re.compile(r"gurobipy|pyomo|pandas|matplotlib")

    def is_in_pulp(folder):
        return not any(others.search(file.read_text()) for file in folder.glob("*.*py*"))

    assignment = Path("in-pulp.toml")
    assignment.write_text(
        'format = 1\ntitle = "Poker"\n[game]\nname = "king-queen"\n'
        '[problem]\nlanguage = "python"\n[python]\nrequirements = ["numpy"]\n'
    )
    return beside_the_sample_class(
        assignment, {f: own for f, own in labelled.items() if is_in_pulp(f)}
    )


LARGE_CLASS = Path("grades-of-2000")


def grading_2000():
    """Grading 2,000 submissions | modgen on 200 | within 11 times, under 500 MB"""
    before, _, _ = grade(*make_class(200))
    many, peak, right = grade(*make_class(2000), output=LARGE_CLASS)
    few = (before + grade(*make_class(200))[0]) / 2  # the machine's speed drifts over minutes
    memory = f"{peak:.0f} MB" if peak else "memory not measured"
    return Result(
        many,
        None,
        few,
        f"{many / few:.1f} times as long, {memory}",
        many <= 11 * few and 0 < peak < 500,
        right,
    )


def desk_2000():
    """A decision at the review desk and the page after it, with 2,000 students | | within 1 s"""
    if not LARGE_CLASS.exists():
        grade(*make_class(2000), output=LARGE_CLASS)
    command, keys, times = [*MODGEN, "review", LARGE_CLASS, "--no-browser"], range(15), []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as desk:
        root = desk.stdout.readline().split()[-1].removesuffix("report.html")
        for key in keys:
            address = f"{root}report_files/students/{key}.html"
            target = re.search(r'name="target" value="(.*?)"', urlopen(address).read().decode())[1]
            form = {"target": html.unescape(target), "decision": "points", "points": "1"}
            start = time.perf_counter()
            answer = json.load(urlopen(address, urlencode(form).encode()))
            urlopen(urljoin(address, answer["go"])).read()
            times.append(time.perf_counter() - start)
            time.sleep(1)
        desk.send_signal(signal.SIGINT)
        desk.communicate()
    graded = json.loads((LARGE_CLASS / "results.json").read_text())["submissions"]
    right = all(graded[str(key)]["parts"]["normal_form"]["points"] == 1 for key in keys)
    usual, words = statistics.median(times), f"at most {max(times):.2g} s"
    return Result(usual, None, None, words, max(times) < 1, right)


def variants_13():
    """200 variants of the 13-card sequence form | none | within a minute"""
    run(*MODGEN, "init", "13.toml", "--from", "sequence")
    Path("200.csv").write_text("\n".join(["id", *map(str, range(200))]))
    command = [*MODGEN, "variants", "13.toml", "--roster", "200.csv", "--seed", "s"]
    seconds, printed = timed(lambda: run(*command), 1)
    return Result(seconds, None, None, "", seconds <= 60, "200 of them new" in printed)


def growth(commands, factor, expected):
    """The program of the second command has `factor` times the coefficients of the first's."""

    def printed(command):
        command = [*MODGEN, *map(str, command)]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout

    (usual, _), (large, text) = (timed(lambda own=own: printed(own)) for own in commands)
    words = f"{large / usual:.1f} times as long, for {factor:,} times the coefficients"
    return Result(large, None, usual, words, large <= factor * usual, expected in text)


def growth_of_a_table(sizes, factor, expected, *flags):
    for size in sizes:
        Path(f"{size}.nfg").write_text(modgen.write_game(random_game(size, 0, 100), "nfg"))
    commands = [["solve", f"{size}.nfg", "--problem", *flags] for size in sizes]
    return growth(commands, factor, expected)


def growth_minimax():
    """Minimax, 100 x 100 | 10 x 10 | grows no faster than its program"""
    return growth_of_a_table((10, 100), 100, "can guarantee", "minimax")


def growth_dominance():
    """Dominance, 100 x 100 | 10 x 10 | the same"""
    return growth_of_a_table((10, 100), 100, "dominat", "dominance", "--target", 1)


def growth_correlated():
    """Correlated equilibrium, 40 x 40 | 4 x 4 | the same"""
    return growth_of_a_table((4, 40), 1_300, "in all", "correlated")


def growth_sequence():
    """The sequence form of 130 cards | 13 cards | the same"""
    commands = [["solve", "one-card", "--cards", n, "--problem", "sequence"] for n in (13, 130)]
    return growth(commands, 100, "can guarantee")


def growth_repair():
    """`check` finds one slip among 600 spare constraints | among 60 | the same"""
    model = modgen.write_model(modgen.king_queen()).replace("var u1;", "var u1 >= 0;")
    for count in (60, 600):
        spare = "".join(f"s.t. pad{k}{{i in S1}}: p1[i] <= {k + 2};\n" for k in range(count))
        Path(f"{count}.mod").write_text(model.replace("\ndata;", f"\n{spare}data;"))
    return growth([["check", f"{count}.mod"] for count in (60, 600)], 10, "Look again at line")


def help_screen():
    """`modgen --help` | none | loads no heavy library"""
    _, ran = timed(
        lambda: subprocess.run(
            [sys.executable, "-X", "importtime", "-m", "modgen", "--help"],
            capture_output=True,
            text=True,
            check=True,
        )
    )
    heavy = {line.split("|")[-1].strip() for line in ran.stderr.splitlines()} & {
        "numpy",
        "pandas",
        "pulp",
        "matplotlib",
    }
    words = f"loads {', '.join(heavy) or 'none'}"
    return Result(at_the_prompt("--help"), None, None, words, not heavy, "solve" in ran.stdout)


BENCHMARKS = (
    conversion,
    raked_normal,
    exact_13,
    exact_100,
    raked_13,
    all_8,
    all_15,
    all_15_degenerate,
    solve_start,
    check_start,
    model_4,
    model_5,
    grading_200,
    grading_200_unrepaired,
    grading_own,
    grading_pulp,
    grading_2000,
    desk_2000,
    variants_13,
    growth_minimax,
    growth_dominance,
    growth_correlated,
    growth_sequence,
    growth_repair,
    help_screen,
)


def main(names):
    print(
        "| work | peer | target | command | call | peer's time | result |" + "\n" + "|---" * 7 + "|"
    )
    all_agree = True
    for benchmark in BENCHMARKS:
        if names and benchmark.__name__ not in names:
            continue
        try:
            result = benchmark()
        except MissingPeerError as missing:
            print(f"| {benchmark.__doc__} | | | | {missing} is missing |", flush=True)
            continue
        times = " | ".join(f"{seconds:.3g} s" if seconds else "" for seconds in result[:3])
        verdict = result.words + ("" if result.met else ", TARGET MISSED")
        verdict += "" if result.agree else ", ANSWERS DIFFER"
        print(f"| {benchmark.__doc__} | {times} | {verdict} |", flush=True)
        all_agree &= result.agree
    return 0 if all_agree else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        code = main(sys.argv[1:])
        os.chdir(HERE)
    sys.exit(code)
