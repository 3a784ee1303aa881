"""Would glpsol get as far as solving the model, as it was handed in?"""

from modgen.grading.findings import Verdict, verdict
from modgen.languages.mathprog.models.compiling import Compiled, explain


def judge_compiling(compiled: Compiled, *, with_printing: bool = False) -> Verdict:
    if compiled.complaint:
        return Verdict("fail", (compiled.complaint,))
    if with_printing and (error := compiled.first_error()):
        return Verdict("fail", (explain("model-does-not-run", error, compiled),))
    return verdict("pass", "compiles", "GLPK accepts the model and its data.")
