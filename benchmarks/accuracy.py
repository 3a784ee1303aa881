"""Grade labelled classes, and count the verdicts and the repairs that match their labels.

Usage: accuracy.py [FOLDER...]. Each holds an `assignment.toml`, submissions and a `labels.json`.
Without a folder it grades those in data/, and fails unless its README has the same counts.
"""

import difflib
import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from modgen.formats.text import decode
from tests.verdicts.feedback import faults

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "data"
MOST_LINES_CHANGED = 8
NEVER = ("wrong", "false repair", "untrue feedback")
VERDICTS = ("right", "review", "wrong")


def graded(assignment, submissions, output):
    command = [sys.executable, "-m", "modgen", "grade", assignment, submissions, "-o", output]
    subprocess.run([*command, "--fixes"], capture_output=True, check=True)
    results = json.loads((output / "results.json").read_text(encoding="utf-8"))["submissions"]
    return {key: result["parts"] for key, result in results.items()}


def lines_changed(old, new):
    texts = [path.read_text(encoding="utf-8").splitlines() for path in (old, new)]
    blocks = difflib.SequenceMatcher(None, *texts, autojunk=False).get_grouped_opcodes(0)
    return sum(max(one[-1][2] - one[0][1], one[-1][4] - one[0][3]) for one in blocks)


def verdicts(labels, parts):
    """A label may list several statuses. Missing work and failed work both earn nothing."""
    for key, label in labels.items():
        for part, wanted in label["parts"].items():
            status = parts[key][part]["status"].replace("missing", "fail")
            is_right = status in str(wanted).replace("missing", "fail")
            yield (
                f"{key} {part}",
                "review" if status == "review" else "right" if is_right else "wrong",
            )


def is_mended(formulation):
    """A repair need not hold on data that the instructor may not have meant."""
    return formulation["status"] == "pass" or formulation["findings"][0]["code"] == "data-in-doubt"


def repairs(folder, labels, parts, scratch):
    wrong = [key for key, label in labels.items() if label["parts"].get("formulation") == "fail"]
    found = {key: repair for key in wrong if (repair := parts[key]["formulation"].get("repair"))}
    changed = {}
    for key, repair in found.items():
        copy = shutil.copytree(folder / key, scratch / "repaired" / key)
        (model,) = copy.glob("*.mod*")
        changed[key] = lines_changed(model, scratch / "first" / repair["file"])
        shutil.copyfile(scratch / "first" / repair["file"], model)
    again = found and graded(folder / "assignment.toml", scratch / "repaired", scratch / "second")
    for key in wrong:
        lines = labels[key].get("lines")
        if key not in found:
            yield key, "no repair"
        elif not is_mended(again[key]["formulation"]):
            yield key, "false repair"
        elif changed[key] > MOST_LINES_CHANGED:
            yield key, "repair too large"
        elif lines and set(lines).isdisjoint(found[key]["lines"]):
            yield key, "repaired elsewhere"
        else:
            yield key, "repaired"


def untrue_feedback(folder, parts, output):
    for key, own in parts.items():
        paths = sorted((folder / key).iterdir())
        files = {path.name: decode(path.read_bytes()).text for path in paths if path.is_file()}
        for part, result in own.items():
            texts = [(finding["message"], finding["hint"]) for finding in result["findings"]]
            model, repaired = "", None
            if repair := result.get("repair"):
                [model] = (text for name, text in files.items() if ".mod" in name)
                repaired = (output / repair["file"]).read_text(encoding="utf-8")
            for fault in faults(texts, files.values(), model, repaired):
                yield f"{key} {part} {fault}", "untrue feedback"


def count(folder, scratch):
    folder = shutil.copytree(folder, scratch / "copy")  # hidden tests are drawn into it
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    for key in labels:
        shutil.copytree(folder / key, scratch / "class" / key)
    parts = graded(folder / "assignment.toml", scratch / "class", scratch / "first")
    outcomes = dict(verdicts(labels, parts))
    if any(folder.glob("*/*.mod*")):
        outcomes |= dict(repairs(folder, labels, parts, scratch))
        outcomes |= dict(untrue_feedback(folder, parts, scratch / "first"))
    for name, outcome in outcomes.items():
        if outcome not in ("right", "repaired"):
            print(f"  {name}: {outcome}")
    return Counter(outcomes.values()) + Counter(submissions=len(labels))


def _parts(counts):
    return sum(counts[name] for name in VERDICTS)


def _repaired(counts):
    return f"{counts['repaired']} of {sum(n for name, n in counts.items() if 'repair' in name)}"


def _row(title, counts):
    cells = (counts["submissions"], _parts(counts), *map(counts.__getitem__, VERDICTS))
    return f"| {title} | {' | '.join(map(str, cells))} | {_repaired(counts)} |"


def outdated_counts(counts):
    nash, further = counts.pop("nash"), counts.pop("wrong-formulations")
    claims = (
        _row("Nash", nash),
        _row("The other four problems", sum(counts.values(), Counter())),
        f"{_repaired(further)} are repaired",
    )
    page = " ".join((DATA / "README.md").read_text(encoding="utf-8").split())
    return [f"data/README.md should say: {claim}" for claim in claims if claim not in page]


def main(chosen):
    folders = chosen or [*sorted((DATA / "classes").iterdir()), DATA / "wrong-formulations"]
    counts = {}
    for folder in folders:
        with tempfile.TemporaryDirectory() as scratch:
            counts[folder.name] = found = count(folder, Path(scratch))
        print(f"{folder.name}: {', '.join(f'{n} {outcome}' for outcome, n in found.items())}")
    errors = sum(found[name] for found in counts.values() for name in NEVER)
    outdated = [] if chosen else outdated_counts(counts)
    for line in outdated:
        print(line)
    return 1 if errors or outdated else 0


if __name__ == "__main__":
    sys.exit(main(list(map(Path, sys.argv[1:]))))
