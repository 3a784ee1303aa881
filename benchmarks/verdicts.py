"""The full runs of the three tests of verdicts, of which tests/verdicts has a quick slice.

Usage: verdicts.py [mutants] [rewrites] [grammar] [PROBLEM...]. The last needs glpsol.
"""

import os
import random
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.verdicts.against_glpsol import difference, examples
from tests.verdicts.grammar import MODELS, damaged
from tests.verdicts.models import PROBLEMS, right_models
from tests.verdicts.mutants import mutants, outcome
from tests.verdicts.rewrites import REWRITES, rewritten

GAMES, DAMAGES, DAMAGES_TO_EXAMPLES, FAULTY_MODELS = 400, 500, 10, 12
AS_EXPECTED = ("caught", "right", "does not run", "same")
FOR_A_LOOK = ("wrong, reviewed", "right, reviewed", "failed, but not shown wrong")
"""These are printed, but are no wrong verdict."""


def mutant_cases(problem):
    return [(_mutant, mutant) for mutant in mutants(problem)]


def _mutant(mutant):
    return outcome(mutant, GAMES), mutant.text


def rewrite_cases(problem):
    """Each right model under each rewrite, each pair on one of them, and some wrong models."""
    right, draw = right_models(problem), random.Random(problem)
    cases = [(model, [name]) for model in right for name in REWRITES]
    cases += [(draw.choice(right), pair) for pair in permutations(REWRITES, 2)]
    faulty = draw.sample(mutants(problem), FAULTY_MODELS)
    cases += [(model, draw.sample(list(REWRITES), 2)) for model in faulty for _ in range(4)]
    return [(_rewrite, *case) for case in cases]


def _rewrite(model, names):
    new = rewritten(model, names)
    before, after = model.formulation(), new.formulation()
    result = "same" if before.status == after.status else f"{before.status} to {after.status}"
    return result, f"{names}: {after.findings[0].message}\n{new.text}"


def grammar_cases():
    counts = dict.fromkeys(MODELS, DAMAGES) | dict.fromkeys(examples(), DAMAGES_TO_EXAMPLES)
    texts = MODELS | examples()
    return [
        (_compiled, name, text)
        for name, count in counts.items()
        for text in (texts[name], *(damaged(texts[name], seed) for seed in range(count)))
    ]


def _compiled(name, text):
    with tempfile.TemporaryDirectory() as folder:
        found = difference(text, Path(folder))
    return "different" if found else "same", f"{name}: {found}\n{text[:2000]}"


def _run(case):
    return case[0](*case[1:])


def report(title, cases):
    """Returns the number of faults."""
    counts = Counter()
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for result, details in pool.map(_run, cases):
            counts[result] += 1
            if result not in AS_EXPECTED:
                print(f"--- {result}\n{details}", file=sys.stderr, flush=True)
    print(
        f"{title}: {', '.join(f'{n} {result}' for result, n in counts.most_common())}", flush=True
    )
    return sum(n for result, n in counts.items() if result not in AS_EXPECTED + FOR_A_LOOK)


def main(words):
    problems = [name for name in PROBLEMS if name in words] or PROBLEMS
    tests = {"mutants", "rewrites", "grammar"}
    tests, faults = tests & set(words) or tests, 0
    for problem in problems:
        if "mutants" in tests:
            faults += report(f"mutants of {problem}", mutant_cases(problem))
        if "rewrites" in tests:
            faults += report(f"rewrites of {problem}", rewrite_cases(problem))
    if "grammar" in tests:
        faults += report("grammar", grammar_cases())
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
