"""What the rest of modgen asks about a reference model. Each function runs in a worker."""

import contextlib
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from modgen.core.errors import InputError
from modgen.core.files import digest
from modgen.core.numbers import simplest
from modgen.core.words import joined
from modgen.mathprog.data import data_section
from modgen.mathprog.outputs.report_writer import write_report
from modgen.mathprog.references.model import RefusedDataError
from modgen.problems.own.brief import Brief, HiddenTest
from modgen.problems.own.choosing import NO_SOLUTION, Chooser, size_of_data
from modgen.problems.own.draws import Style
from modgen.problems.own.mutants import mutants_of
from modgen.problems.own.patterns.finding import in_words
from modgen.problems.own.study import UnfitDataError, study_of
from modgen.programs.data import Data
from modgen.programs.names import family_of
from modgen.programs.optima import MOST_NODES, UnfinishedError

TOO_SLOW = "Give it smaller data, since each student's answer is checked against its exact optimum."
_TRIES_FOR_A_VARIANT = 300
_NO_OPTIMUM = {
    "infeasible": "is infeasible on its own data. Correct the data or the constraints.",
    "unbounded": "is unbounded on its own data. Add the bound or the constraint that it lacks.",
    "time limit": f"takes too long to solve exactly. {TOO_SLOW}",
}


class Names(NamedTuple):
    """The names that messages give to the model's file and the data's file."""

    model: str
    data: str


class Survey(NamedTuple):
    declarations: str
    data_to_hand_out: str
    inputs: list[str]
    data: Data
    scalars: dict[str, Fraction]
    is_integer: bool
    digest: str
    """This covers the model and its data, without comments."""
    basis: str
    """Drawn tests are good for as long as this digest of the declarations and patterns holds."""


class Solved(NamedTuple):
    data: Data
    answer: dict[str, Fraction]
    objective: Fraction
    is_unique: bool
    report: str


class Vetted(NamedTuple):
    tests: list[HiddenTest]
    promises: list[str]
    """All the tests keep these patterns, so students may rely on them."""
    unpromised: list[str]


@contextlib.contextmanager
def _told(names: Names) -> Iterator[None]:
    try:
        yield
    except RefusedDataError as error:
        where = f"{names.data if error.is_in_data else names.model}, line {error.line}"
        culprit = "it"
        if names.data != names.model and not error.is_in_data:
            where, culprit = f"{names.data} does not suit {where}", "the one that is wrong"
        raise InputError(
            f"{where}: GLPK stops: {error.reason}. Correct {culprit}, so that glpsol runs it."
        ) from None


def _scalars(data: Data) -> dict[str, Fraction]:
    return {
        name: simplest(data.numbers(name)[()]) for name in data.params if () in data.numbers(name)
    }


def variables(brief: Brief, names: Names) -> list[str]:
    model = study_of(brief).model
    with _told(names):
        model.check_syntax()
        if not model.variables:
            raise InputError(f"{names.model} declares no variables. Give the whole model.")
        if not model.inputs:
            source = "a data section" if names.data == names.model else names.data
            raise InputError(
                f"{names.model} gets no data from {source}, so there is nothing to vary in the "
                "tests. Put its numbers in its data section, or in a .dat file of the same name."
            )
        model.program(model.data_text)
    return model.variables


def survey(brief: Brief, names: Names) -> Survey:
    study, declared = study_of(brief), variables(brief, names)
    with _told(names):
        instance = study.assigned()
    for name in brief.answer:
        if name not in declared:
            choices = joined(f"`{variable}`" for variable in declared)
            raise InputError(
                f"{names.model} has no variable `{name}`. For the answer, choose among {choices}."
            )
        if name not in map(family_of, instance.answer):
            raise InputError(
                f"{names.model} never uses `{name}`. Name another variable as the answer."
            )
    if instance.best.status != "optimal":
        raise InputError(f"{names.model} {_NO_OPTIMUM[instance.best.status]}")
    model, assumed = study.model, [pattern.words for pattern in study.patterns]
    return Survey(
        study.declarations,
        model.data_to_hand_out,
        model.inputs,
        model.data,
        _scalars(model.data),
        bool(instance.reference.integers),
        digest=digest(
            f"{model.plain_words} {model.data} {brief.answer} {brief.needs_value}".encode()
        ),
        basis=digest(f"{model.terms_of_the_data} {assumed}".encode())[:16],
    )


def solved(brief: Brief, data_text: str, stem: str) -> Solved:
    try:
        instance = study_of(brief).assigned(data_text)
    except RefusedDataError as error:
        raise InputError(
            f"The reference refuses the data of a student's variant: {error.reason}. Restore the "
            "reference, or delete the manifest and deal again."
        ) from None
    if instance.best.status != "optimal":
        raise InputError(
            "The reference has no optimum on the data of a student's variant. Restore the "
            "reference, or delete the manifest and deal again."
        )
    is_unique = False
    with contextlib.suppress(UnfinishedError):
        is_unique = instance.has_one_answer
    return Solved(
        instance.data,
        instance.answer_at(instance.best.values),
        Fraction(instance.exact_optima.objective),
        is_unique,
        write_report(stem, instance.reference, instance.best.values),
    )


def drawn(brief: Brief) -> tuple[list[HiddenTest], str]:
    """Return the tests, and the commonest reason why a draw would not do."""
    study = study_of(brief)
    chooser = Chooser(study, study.seed)
    return chooser.tests(), chooser.commonest_refusal


def redrawn(brief: Brief, seed: str) -> tuple[str, dict[str, Fraction], list[Fraction]]:
    """Return a variant's data, the single numbers in it, and its answer."""
    chooser = Chooser(study_of(brief), seed, most_nodes=MOST_NODES, most_trivial=0)
    instance = chooser.one(Style(None), _TRIES_FOR_A_VARIANT)
    if instance is None:
        raise InputError(
            f"No variant of the data was found, since most draws {chooser.commonest_refusal}. Set "
            "this problem without variants."
        )
    answer = instance.answer_at(instance.best.values)
    return data_section(instance.data), _scalars(instance.data), list(answer.values())


def vetted(
    brief: Brief, model: str, ours: list[HiddenTest], theirs: Mapping[str, HiddenTest]
) -> Vetted:
    """A drawn test that no longer suits is left out. One of the instructor's has to be mended."""
    study, kept = study_of(brief), []
    for test in ours:
        with contextlib.suppress(RefusedDataError, UnfitDataError):
            instance = study.fit_for_a_test(study.model.read(test.text))
            if instance.best.status == "infeasible" and not study.has_conditions:
                test = test._replace(doubt=NO_SOLUTION)
            kept += [(test, instance.data)] if instance.best.status != "time limit" else []
    for file, test in theirs.items():
        with _told(Names(model, file)):
            instance = study.instance(study.model.read(test.text))
        if instance.best.status == "time limit":
            raise InputError(
                f"{file} takes too long to solve exactly. Make it smaller, or delete it."
            )
        kept.append((test, instance.data))
    kept.sort(key=lambda pair: size_of_data(pair[1]))
    sure = [data for test, data in kept if not test.doubt]
    holding = [pattern for pattern in study.patterns if all(map(pattern.holds, sure))]
    return Vetted(
        [test for test, _ in kept],
        in_words(pattern for pattern in holding if pattern.is_promised),
        in_words(pattern for pattern in holding if not pattern.is_promised),
    )


def missed(brief: Brief, tests: list[HiddenTest]) -> tuple[int, list[str]]:
    """Return the number of the reference's mutants, and those that pass all the sure tests."""
    study = study_of(brief)
    instances = [study.instance(study.model.read(test.text)) for test in tests if not test.doubt]
    instances.append(study.assigned())
    mutants = mutants_of(study.assigned())
    return len(mutants), [m.words for m in mutants if not any(map(m.is_caught_by, instances))]


def prepare(brief: Brief) -> None:
    """A worker does this once, for all the jobs that it then forks."""
    _ = study_of(brief).patterns
