"""Cut a counterexample down to a few items. Use it only in a worker."""

from collections.abc import Callable, Iterator

from modgen.grading.failures import Failure
from modgen.grading.instances import ReferenceInstance
from modgen.mathprog.data import written
from modgen.mathprog.references.model import RefusedDataError
from modgen.problems.own.origins import LabelOrigins, are_numbers, labels_of
from modgen.problems.own.study import Study, UnfitDataError
from modgen.programs.data import Data, plain_set
from modgen.programs.optimal_set import InconclusiveError

_FEWEST_MEMBERS, _MOST_TRIES = 2, 40


def _with_one_less(origins: LabelOrigins, data: Data) -> Iterator[Data]:
    for name in origins.sizes:
        if (size := data.numbers(name)[()]) > _FEWEST_MEMBERS:
            yield data.with_cells(name, {(): size - 1})
    for name in origins.bases:
        labels = labels_of(data, name)
        # Numbered labels may have to follow one another, so only the last of them can go.
        spare = labels[-1:] if are_numbers(labels) else labels[::-1]
        for label in spare if len(labels) > _FEWEST_MEMBERS else ():
            fewer = plain_set(other for other in labels if other != label)
            yield Data(data.sets | {name: fewer}, data.params)


def _tidied(origins: LabelOrigins, data: Data) -> Data:
    """Drop whatever mentions a label that is gone."""
    for name in origins.model.inputs:
        keys = set(origins.model.subscripts(name, data))
        homes = origins.of_contents.get(name, ())
        pools = [set(origins.labels(home, data)) if home else None for home in homes]
        if name in data.params:
            cells = {key: value for key, value in data.params[name].items() if key in keys}
            if pools and pools[0] and not pools[0].issuperset(map(written, cells.values())):
                raise UnfitDataError
            data = Data(data.sets, data.params | {name: cells})
            continue
        family = {
            key: [
                member
                for member in members
                if all(
                    not pool or label in pool for label, pool in zip(member, pools, strict=False)
                )
            ]
            for key, members in data.sets[name].items()
            if key in keys
        }
        data = Data(data.sets | {name: family}, data.params)
    return data


def shrunk(
    study: Study, failure: Failure, test: Callable[[ReferenceInstance], Failure | None]
) -> Failure:
    """Return a like failure on the least data found that keeps the patterns of the first."""
    if failure.trial is None:
        return failure
    instance, tries = failure.trial.instance, _MOST_TRIES
    patterns = [pattern for pattern in study.patterns if pattern.holds(instance.data)]
    pending = _with_one_less(study.origins, instance.data)
    while (data := next(pending, None)) and (tries := tries - 1):
        try:
            data = _tidied(study.origins, data)
            if not all(pattern.holds(data) for pattern in patterns):
                continue
            smaller = study.fit_for_a_test(data)
            found = test(smaller) if smaller.best.status == instance.best.status else None
        except (UnfitDataError, RefusedDataError, InconclusiveError):
            continue
        if found and found.trial and not found.is_slight:
            failure, pending = found, _with_one_less(study.origins, data)
    return failure
