"""The order in which one submission is judged. It runs in a worker.

Each result is sent as soon as it is reached, so a crash loses only the rest. A later result
of the same name replaces an earlier one.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import ParamSpec

from modgen.formats.text import decode
from modgen.grading import policy
from modgen.grading.files.collection import Collection
from modgen.grading.findings import PARTS, Chosen, Exhibit, Lack, Verdict, grader_fault, verdict
from modgen.grading.parts.compiles import judge_compiling
from modgen.grading.problem import Problem, Task, load_problem, no_game
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.files.kinds import Files, sort_files
from modgen.languages.mathprog.files.leftovers import unless_elsewhere, with_leftovers_noted
from modgen.languages.mathprog.files.selection import chosen_files, select_models, select_outputs
from modgen.languages.mathprog.models.ampl import has_ampl_mathematics
from modgen.languages.mathprog.models.compiling import (
    DATA_TROUBLES,
    Compiled,
    compile_with_each_data,
)
from modgen.languages.mathprog.repair.search import find_repair
from modgen.languages.mathprog.repair.telling import with_description, with_pointer, with_repair
from modgen.languages.mathprog.reproduction import Reproduction, reproduce
from modgen.mathprog.outputs.reader import Output
from modgen.mathprog.source import parse
from modgen.problems.game_data.tables import exhibits
from modgen.problems.nash.claims import judge_answer

Results = Iterator[tuple[str, Verdict | Chosen | Exhibit]]
Outputs = dict[str, Output]
Arguments = ParamSpec("Arguments")

decode(b"loads the library here, once, and not in each submission's fork")


def grade(task: Task, collection: Collection) -> Results:
    """The stages, with every file that they did not judge accounted for."""
    files, chosen = sort_files(collection), Chosen()
    for name, result in _stages(load_problem(task.problem_path, task.target), task, files):
        if isinstance(result, Chosen):
            chosen = result
            yield name, with_leftovers_noted(chosen, files)
        elif isinstance(result, Verdict):
            yield name, unless_elsewhere(result, chosen, files)
        else:
            yield name, result


def _stages(problem: Problem, task: Task, files: Files) -> Results:
    # 1. Which files are the model and the output?
    models, outputs = select_models(files), select_outputs(files)
    yield "files", Chosen(tuple(model.name for model in models), tuple(outputs))
    if len(models) > 1:
        yield from _rivals("models", [model.name for model in models])
        return
    if not outputs:
        yield from _absent("output", "equilibrium", "reproducible")
    if not models:
        yield from _absent("model", "compiles", "normal_form", "formulation", "reproducible")
        if outputs:
            yield "equilibrium", _guarded(_judge_answers_alone, problem, task, outputs)
        return

    # 2. With which data does the model run, and where does it keep its tables and its answer?
    versions = compile_with_each_data(models[0], files.data)
    game = task.game or problem.own_game(max(versions, key=_size_of_data))
    bindings = _meant(problem, [problem.bind(game, one) for one in versions], outputs)
    if len(bindings) > 1:
        yield from _rivals("data sets", [one.compiled.data_name for one in bindings])
        return
    binding, compiled = bindings[0], bindings[0].compiled
    yield "files", chosen_files(files, compiled, outputs)
    yield "compiles", judge_compiling(compiled)

    # 3. The data and the formulation need only the binding. The policy then shares the blame.
    data = _guarded(problem.judge_data, binding)
    yield "normal_form", policy.data_verdict(binding, data, formulation=None)
    can_run = compiled.program or (problem.has_starter and compiled.trouble in DATA_TROUBLES)
    tested = _guarded(problem.judge_formulation, binding, task.seed) if can_run else None
    formulation = policy.formulation_verdict(compiled, tested)
    if tested and problem.has_starter and policy.is_the_datas_fault(compiled, data):
        formulation = tested
    data = policy.data_verdict(binding, data, formulation)
    yield "formulation", formulation
    yield "normal_form", data

    # 4. The model's own printing runs last, since it is the likeliest thing to crash.
    compiles = judge_compiling(compiled, with_printing=True)
    yield "compiles", compiles
    verdicts = {"normal_form": data, "formulation": formulation}
    runs = _reproduce_all(problem, binding, compiles, outputs)
    if outputs:
        verdicts["reproducible"] = policy.agreed({name: run.verdict for name, run in runs.items()})
        yield "reproducible", verdicts["reproducible"]
        verdicts["equilibrium"] = _guarded(
            _judge_answers, problem, binding, runs, data, formulation
        )
        yield "equilibrium", verdicts["equilibrium"]

    # 5. A repair explains the verdicts and may earn credit, but it changes no status.
    if formulation.status != "pass":
        yield from _explained(problem, task, binding, outputs, verdicts).items()

    # 6. What the model itself gives is shown to the staff, and decides nothing.
    if task.exhibits and compiled.program:
        yield "rerun", exhibits.rerun(compiled, next((run.values for run in runs.values()), {}))


def _explained(
    problem: Problem, task: Task, binding: Binding, outputs: Outputs, verdicts: dict[str, Verdict]
) -> dict[str, Verdict]:
    formulation = verdicts["formulation"]
    # Mathematics that may be right in AMPL has nothing to be repaired.
    is_searched = task.repairs and not has_ampl_mathematics(parse(binding.compiled.file.text))
    found = find_repair(problem, binding, formulation, task.seed) if is_searched else None
    if found is None:
        return {"formulation": with_pointer(formulation, binding.compiled)}
    draft, repaired = found
    if draft.is_mostly_new(binding.compiled.file.text):
        return {"formulation": with_description(formulation, draft)}
    verdicts = verdicts | {"formulation": with_repair(formulation, binding.compiled.file, draft)}
    was_run = binding.compiled.error is not None and _was_run(problem, repaired, outputs)
    return policy.following_from_slip(verdicts, binding, repaired, repaired_was_run=was_run)


def _guarded(
    judge: Callable[Arguments, Verdict], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Verdict:
    try:
        return judge(*arguments, **named)
    except MemoryError:
        raise
    except Exception as error:
        return grader_fault(f"{type(error).__name__}: {error}")


def _absent(what: Lack, *names: str) -> Results:
    for name in names:
        yield name, verdict("missing", f"no-{what}", f"No {what} was handed in.", lacks=what)


def _rivals(what: str, file_names: Sequence[str]) -> Results:
    message = (
        f"There are rival {what} ({', '.join(file_names)}), and the grader does not guess which "
        "one is meant."
    )
    for name in ("compiles", *PARTS):
        yield name, verdict("review", "rival-models", message)


def _size_of_data(compiled: Compiled) -> int:
    """A practice game is smaller than the one that was set."""
    return sum(map(len, compiled.model.data.params.values())) if compiled.model else 0


def _meant(problem: Problem, bindings: list[Binding], outputs: Outputs) -> list[Binding]:
    """Drop practice games, and then data that no output came from."""
    if len(bindings) > 1:
        games = [one for one in bindings if policy.is_this_game(one, problem.judge_data(one))]
        bindings = games or bindings
    if len(bindings) > 1:
        bindings = [one for one in bindings if _was_run(problem, one, outputs)] or bindings
    return bindings


def _was_run(problem: Problem, binding: Binding, outputs: Outputs) -> bool:
    runs = _reproduce_all(problem, binding, judge_compiling(binding.compiled), outputs)
    return any(run.verdict.status == "pass" for run in runs.values())


def _reproduce_all(
    problem: Problem, binding: Binding, compiles: Verdict, outputs: Outputs
) -> dict[str, Reproduction]:
    runs = {}
    for name, output in outputs.items():
        run = reproduce(binding, output, problem.other_optima)
        runs[name] = policy.reproduction(binding.compiled, compiles, run)
    return policy.without_practice_runs(runs)


def _judge_answers(
    problem: Problem,
    binding: Binding,
    runs: dict[str, Reproduction],
    data: Verdict,
    formulation: Verdict,
) -> Verdict:
    verdicts = {}
    for name, run in runs.items():
        answer = judge_answer(problem, binding.game, binding, run)
        answer = policy.answer_verdict(run.output, answer, [data, formulation, run.verdict])
        may_follow = policy.may_follow_from_table(binding, data, answer)
        if may_follow and problem.suits_own_data(binding, run):
            answer = replace(answer, follows_from="table")
        verdicts[name] = answer
    return policy.agreed(verdicts)


def _judge_answers_alone(problem: Problem, task: Task, outputs: Outputs) -> Verdict:
    runs = {name: Reproduction(output, Verdict("missing")) for name, output in outputs.items()}
    game = task.game or no_game()
    return policy.agreed({n: judge_answer(problem, game, None, r) for n, r in runs.items()})
