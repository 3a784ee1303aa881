"""A file compiles just when glpsol compiles it, and to the same program."""

import re
import subprocess
from pathlib import Path

from modgen.core import worker
from modgen.languages.mathprog.files.kinds import Text
from modgen.languages.mathprog.models.compiling import compile_model, judge_compiling
from modgen.programs import glpk

EXAMPLES = Path("/usr/share/doc/glpk-utils/examples")
_SECONDS = 10


def examples():
    """GLPK's own models, where Debian installs them, if they need no other file or gigabytes."""
    texts = {path.name: path.read_text("latin-1") for path in sorted(EXAMPLES.glob("*.mod"))}
    texts.pop("huge.mod", None)
    return {name: text for name, text in texts.items() if not re.search(r'\bIN\s+"|"/\w', text)}


def _rounded(program):
    """Without names, which GLPK cannot always read back, and to the digits that it writes."""

    def digits(number):
        return None if number is None else float(f"{number:.12g}")

    rows = [row for row in program.rows if (row.lower, row.upper) != (None, None)]
    return (
        [(digits(c.lower), digits(c.upper), c.integer) for c in program.columns],
        [
            (digits(r.lower), digits(r.upper), {j: digits(a) for j, a in r.terms.items()})
            for r in rows
        ],
        program.maximize,
        {j: digits(a) for j, a in program.objective.items()},
    )


def _by_modgen(text):
    compiled = compile_model(Text("m.mod", text), [])
    if judge_compiling(compiled, with_printing=True).status != "pass":
        return None
    return _rounded(compiled.program)


def _read_back(path):
    Path("unnamed.glp").write_bytes(re.sub(rb"(?m)^n .*\n", b"", Path(path).read_bytes()))
    problem = glpk.GlpkProblem()
    assert not glpk.glp.glp_read_prob(problem.handle, 0, "unnamed.glp")
    return _rounded(problem.to_program())


def difference(text, folder):
    """How the two disagree, if they do. glpsol runs in `folder`, where a model may write."""
    (folder / "m.mod").write_text(text, "utf-8")
    command = ["glpsol", "-m", "m.mod", "--check", "--wglp", "m.glp"]
    try:
        ran = subprocess.run(command, cwd=folder, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        return ""
    limits = worker.Limits(6 * _SECONDS, 2000, 200)
    try:
        ours = worker.run(_by_modgen, text, limits=limits)
    except worker.StoppedError:
        return "" if ran.returncode < 0 else "modgen was stopped"
    if ran.returncode or ours is None:
        is_agreed = bool(ran.returncode) == (ours is None)
        said = ran.stdout.decode(errors="replace")[-300:]
        return "" if is_agreed else f"only {'modgen' if ours else 'glpsol'} compiles it: {said}"
    theirs = worker.run(_read_back, str(folder / "m.glp"), limits=limits)
    return "" if ours == theirs else "the programs differ"
