"""Count the wrong formulations that are repaired where their labels point.

Usage: repairs.py [FOLDER]. The folder holds submissions for `poker-game`, and a `labels.json`.
"""

import difflib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

WRONG_FORMULATIONS = Path(__file__).resolve().parent.parent / "data" / "wrong-formulations"
MOST_LINES_CHANGED = 8


def formulations(submissions, output):
    command = [sys.executable, "-m", "modgen", "grade", "poker-game", submissions, "-o", output]
    subprocess.run(command, capture_output=True, check=True)
    graded = json.loads((output / "results.json").read_text(encoding="utf-8"))["submissions"]
    return {key: result["parts"]["formulation"] for key, result in graded.items()}


def lines_changed(old, new):
    texts = [path.read_text(encoding="utf-8").splitlines() for path in (old, new)]
    blocks = difflib.SequenceMatcher(None, *texts, autojunk=False).get_grouped_opcodes(0)
    return sum(max(one[-1][2] - one[0][1], one[-1][4] - one[0][3]) for one in blocks)


def outcomes(folder, scratch):
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    wrong = {key: label for key, label in labels.items() if label["parts"]["formulation"] == "fail"}
    first = formulations(folder, scratch / "first")
    repairs = {key: first[key]["repair"] for key in wrong if first[key].get("repair")}
    changed = {}
    for key, repair in repairs.items():
        (model,) = shutil.copytree(folder / key, scratch / "repaired" / key).glob("*.mod")
        changed[key] = lines_changed(model, scratch / "first" / repair["file"])
        shutil.copyfile(scratch / "first" / repair["file"], model)
    second = formulations(scratch / "repaired", scratch / "second") if repairs else {}
    for key, label in wrong.items():
        if key not in repairs:
            yield key, "no repair"
        elif second[key]["status"] != "pass":
            yield key, "false"
        elif changed[key] > MOST_LINES_CHANGED:
            yield key, "too large"
        elif label.get("lines") and set(label["lines"]).isdisjoint(repairs[key]["lines"]):
            yield key, "elsewhere"
        else:
            yield key, "repaired"


def main(folder):
    with tempfile.TemporaryDirectory() as scratch:
        found = dict(outcomes(folder, Path(scratch)))
    for key, outcome in found.items():
        if outcome != "repaired":
            print(f"{key}: {outcome}")
    good, false = (list(found.values()).count(outcome) for outcome in ("repaired", "false"))
    print(f"{good} of {len(found)} repaired at the labelled line; false repairs: {false}")
    return 1 if false else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else WRONG_FORMULATIONS))
