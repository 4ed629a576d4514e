"""Several models fitted to several participants, as one table."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from reinstate.analysis.fitting.conditions import ByCondition, by_condition
from reinstate.analysis.fitting.intervals import profile_intervals
from reinstate.analysis.fitting.maximum_likelihood import (
    CrossValidation,
    Fit,
    fit,
    fit_and_validate,
    training_blocks,
)
from reinstate.analysis.fitting.model import Model, check_models, free_parameters, suited
from reinstate.analysis.fitting.pooling import Posterior, pool
from reinstate.errors import UserError

Mapper = Callable[..., Iterable[Any]]

SCORES = ["n", "n_free", "log_likelihood", "aic", "bic", "held_out_log_likelihood"]
SHARED = {f"shared_{name}": name for name in ("r2", *SCORES[1:])}
"""The columns that score the model in which nothing varies, and their counterparts."""
_REMARKS = ["converged", "at_bound", "error", "worst_block", "worst_block_r2", "r2_without_worst"]
FEWEST_TO_POOL = 3


class GroupFit(NamedTuple):
    """A table of fits with pooled parameters, and the group's distribution of each."""

    fits: pd.DataFrame
    group: pd.DataFrame


def fit_participants(
    models: Mapping[str, Model],
    participants: Mapping[Hashable, Any],
    *,
    folds: int | None = None,
    starts: int = 3,
    mapper: Mapper = map,
    by: str | None = None,
    vary: Sequence[str] = (),
    intervals: bool = False,
) -> pd.DataFrame:
    """Fit and cross-validate every model on every participant's data.

    A fit that fails leaves its cause in `error` and its missing numbers as NaN, and affects no
    other. Someone with a single block, or a single one in some condition, has no held-out scores.

    Parameters
    ----------
    models
        The models, by name.
    participants
        Each subject's data.
    folds, starts
        As for `cross_validate`.
    mapper
        Runs the fits in order, as an executor's `map` does.
    by, vary
        A name for the conditions, and the parameters that differ between them. Each participant's
        data must then be a mapping by condition, as from `split_by`.
    intervals
        Whether to add 95% profile intervals, `NAME_low` and `NAME_high`, and to list as
        `unidentified` the parameters whose interval spans their bounds.

    Returns
    -------
    A row per `subject` and `model`: the held-out `r2`; each parameter, fitted to all the data;
    `n`, `n_free`, `log_likelihood`, `aic`, `bic`, `held_out_log_likelihood`; `converged` (the fit
    and every fold); the parameters `at_bound`; `error`; and the `worst_block` when held out, with
    its `worst_block_r2` and the `r2_without_worst`.

    With `by`, there is a row per condition too. Each repeats the scores of
    the joint fit, and adds `shared_r2` and so on for the model in which nothing varies, and what
    `compare_conditions` needs: the parameters `varied`, and their values `NAME_relabelled`.
    """
    plan = _Plan(models, folds, starts, by, vary, intervals)
    return plan.table(plan.run(participants, mapper))


def fit_group(
    models: Mapping[str, Model],
    participants: Mapping[Hashable, Any],
    *,
    folds: int | None = None,
    starts: int = 3,
    mapper: Mapper = map,
    by: str | None = None,
    vary: Sequence[str] = (),
    intervals: bool = False,
) -> GroupFit:
    """As `fit_participants`, but each person's parameters are shrunk towards the group's.

    The logit of a parameter's position between its bounds is taken to be normal across people.

    Parameters
    ----------
    models, participants, folds, starts, mapper, by, vary, intervals
        As for `fit_participants`. Intervals are those of each person's posterior.

    Returns
    -------
    fits
        People's own estimates move to `NAME_unpooled`. The scores still describe those.
    group
        For each `model` and `parameter`: its `median`, the `low` and `high` between which 95% of
        people lie, and its `reliability`.
    """
    plan = _Plan(models, folds, starts, by, vary, intervals)
    if isinstance(participants, Mapping) and len(participants) < FEWEST_TO_POOL:
        raise UserError(f"pooling needs {FEWEST_TO_POOL} participants; got {len(participants)}")
    results = plan.run(participants, mapper)
    by_model = [[r for r in results if r.name == name and r.own] for name in models]
    pooled = list(mapper(plan.pool_one, by_model))
    shrunk = {(r.subject, r.name): r for each, _ in pooled for r in each}
    results = [shrunk.get((r.subject, r.name), r) for r in results]
    groups = [group for _, group in pooled if group is not None]
    group = pd.concat(groups, ignore_index=True) if groups else pd.DataFrame({"model": []})
    return GroupFit(plan.table(results, pooled=True), group)


def check_fits(fits: pd.DataFrame, *more: str) -> None:
    """Refuse an argument that is not a table of fits, or that lacks `more` columns."""
    if not isinstance(fits, pd.DataFrame):
        raise TypeError(f"fits must be a DataFrame; got a {type(fits).__name__}")
    if missing := [c for c in ("subject", "model", *SHARED.values(), *more) if c not in fits]:
        raise UserError(f"fits lacks the columns {', '.join(missing)}")


class FittedRow(NamedTuple):
    """A row of a table of fits, with what is needed to run its model again."""

    keys: dict[str, Hashable]
    model: Any
    data: Any
    parameters: dict[str, float]


def fitted_rows(
    fits: pd.DataFrame,
    models: Mapping[str, Model],
    participants: Mapping[Hashable, Any],
    by: str | None = None,
) -> Iterator[FittedRow]:
    """The rows whose fit succeeded. `keys` are `subject`, `model` and the condition, if any."""
    for row in fits[fits["log_likelihood"].notna()].to_dict("records"):
        model, data = models[row["model"]], participants[row["subject"]]
        keys = {name: row[name] for name in ("subject", "model", by) if name}
        parameters = {p.name: row[p.name] for p in model.parameters}
        yield FittedRow(keys, model, data[row[by]] if by else data, parameters)


def stacked(rows: Iterable[FittedRow], table_of: Callable[..., pd.DataFrame]) -> pd.DataFrame:
    """Each row's `table_of(model, data, parameters)`, with the row's keys as its first columns."""
    tables = []
    for keys, model, data, parameters in rows:
        table = table_of(model, data, parameters).assign(**keys)
        tables.append(table[list(dict.fromkeys([*keys, *table]))])
    return pd.concat(tables, ignore_index=True)


class _Result:
    """One model and one participant, and what has been learned of them so far.

    `estimates` has the values by parameter for each suffix of a column's name, such as `_low`.
    `flags` has the parameters to list in a column, such as `at_bound`.
    """

    def __init__(self, subject: Hashable, name: str, model: Model, data: Any) -> None:
        self.subject, self.name, self.model, self.data = subject, name, model, data
        self.scores: dict[str, Any] = {"converged": False, "error": ""}
        self.own: dict[str, float] = {}
        self.estimates: dict[str, dict[str, float]] = {}
        self.flags: dict[str, Sequence[str]] = {"at_bound": (), "unidentified": ()}

    def row(self, names: Mapping[str, str]) -> dict[Any, Any]:
        """Its row of the table. `names` maps each column to the parameter that fills it."""
        row = {"subject": self.subject, "model": self.name, **self.scores}
        for suffix, values in self.estimates.items():
            row |= {column + suffix: values.get(name, np.nan) for column, name in names.items()}
        for flag, flagged in self.flags.items():
            row[flag] = " ".join(column for column, name in names.items() if name in flagged)
        return row


@dataclass(frozen=True)
class _Plan:
    models: Mapping[str, Model]
    folds: int | None
    starts: int
    by: str | None
    vary: Sequence[str]
    intervals: bool

    def __post_init__(self) -> None:
        check_models(self.models)
        if isinstance(self.vary, str):
            raise TypeError(f"vary must be a list of names, such as [{self.vary!r}]")
        free = [p.name for p in free_parameters(*self.models.values())]
        choices = f"the free parameters are {', '.join(free)}"
        if bool(self.by) != bool(self.vary):
            raise UserError(f"by and vary go together: a column, and what differs by it; {choices}")
        if unknown := [name for name in self.vary if name not in free]:
            raise UserError(f"cannot vary {', '.join(unknown)}: {choices}")
        if self.columns(pooled=True).count(self.by or "") > 1:
            raise UserError(f"the table of fits has a column {self.by!r} of its own; rename yours")

    def run(self, participants: Mapping[Hashable, Any], mapper: Mapper) -> list[_Result]:
        if not isinstance(participants, Mapping):
            kind = type(participants).__name__
            raise TypeError(f"participants must map each subject to their data; got a {kind}")
        jobs = []
        for subject, data in participants.items():
            if self.by and not isinstance(data, Mapping):
                raise TypeError(f"with by, participants[{subject!r}] must map conditions to data")
            for name, model in self.models.items():
                own = suited(model, *self.parts(data))
                jobs.append(_Result(subject, name, self.joint(own, data), data))
        return list(mapper(self.fit_one, jobs))

    def parts(self, data: Any) -> list[Any]:
        """One participant's data in each condition."""
        return list(data.values()) if self.by else [data]

    def joint(self, model: Model, data: Any) -> Model:
        """The model of all of one participant's data."""
        return by_condition(model, data, self.vary) if self.by else model

    def fit_one(self, result: _Result) -> _Result:
        model, data = result.model, result.data
        try:
            whole, scores = self._scored(model, data)
            result.own, result.flags["at_bound"] = whole.parameters, whole.at_bound
            result.estimates = {"": result.own, "_unpooled": result.own}
            result.scores |= scores
            if isinstance(model, ByCondition):
                _, scores = self._scored(by_condition(model.wrapped, data, vary=()), data)
                result.scores |= {column: scores.get(name) for column, name in SHARED.items()}
                varied = [p for p in free_parameters(model.wrapped) if p.name in self.vary]
                terms = [f"log({p.name})" if p.log else p.name for p in varied]
                result.scores["varied"] = " ".join(terms)
                if varied:
                    relabelled = model.relabelled_estimates(data, result.own, self.starts)
                    result.estimates["_relabelled"] = relabelled
            if self.intervals:
                found = profile_intervals(model, data, whole)
                result.estimates["_low"] = {name: found[name].low for name in found}
                result.estimates["_high"] = {name: found[name].high for name in found}
                result.flags["unidentified"] = [name for name in found if found[name].unidentified]
        except (ValueError, ArithmeticError) as error:
            result.scores["error"] = str(error) or type(error).__name__
        return result

    def pool_one(self, results: list[_Result]) -> tuple[list[_Result], pd.DataFrame | None]:
        """Pool the people whom one model fitted."""
        continuous = any(not p.discrete for r in results for p in free_parameters(r.model))
        if not continuous or len(results) < FEWEST_TO_POOL:
            return results, None
        # People can share a distribution only if they share bounds.
        everyone = [part for r in results for part in self.parts(r.data)]
        model = suited(self.models[results[0].name], *everyone)
        people = [Posterior(self.joint(model, r.data), r.data, r.own) for r in results]
        group = pool(people)
        for result, person in zip(results, people):
            pooled = {"": person.estimates(person.mode)}
            if self.intervals:  # `unidentified` stays, as only one's own likelihood can show that
                pooled["_low"], pooled["_high"] = person.interval_ends()
            for suffix, values in pooled.items():
                result.estimates[suffix] = result.estimates.get(suffix, {}) | values
        if self.by:
            parts = group["parameter"].str.extract(r"(?s)^([^[]*)(?:\[(.*)\])?$")
            group["parameter"] = parts[0]
            group.insert(1, self.by, parts[1], allow_duplicates=True)
        group.insert(0, "model", results[0].name)
        return results, group

    def _scored(self, model: Model, data: Any) -> tuple[Fit, dict[str, Any]]:
        if not self._can_hold_out(model, data):
            whole = fit(model, data, starts=self.starts)
            return whole, _scores(whole)
        whole, held_out = fit_and_validate(model, data, folds=self.folds, starts=self.starts)
        converged = whole.converged and bool(held_out.converged.all())
        return whole, _scores(whole) | _held_out_scores(held_out, data) | {"converged": converged}

    def _can_hold_out(self, model: Model, data: Any) -> bool:
        """Whether each fold keeps some observations of every condition that has any."""
        counts = np.asarray(model.counts(data))
        if len(counts) < 2:
            return False
        training = training_blocks(len(counts), self.folds)
        labels = model.labels(data) if isinstance(model, ByCondition) else np.zeros(len(counts))
        return all((training @ (counts * (labels == c))).all() for c in set(labels[counts > 0]))

    def columns(self, pooled: bool) -> list[str]:
        names = dict.fromkeys(p.name for model in self.models.values() for p in model.parameters)
        free = [p.name for p in free_parameters(*self.models.values())]
        columns = ["subject", "model", "r2", *names, *SCORES, *_REMARKS]
        if self.by:
            columns.insert(2, self.by)
            columns += [*SHARED, "varied"]
            columns += [f"{name}_relabelled" for name in free if name in self.vary]
        if self.intervals:
            columns += [f"{name}_{end}" for name in free for end in ("low", "high")]
            columns.append("unidentified")
        if pooled:
            columns += [f"{name}_unpooled" for name in free]
        return columns

    def table(self, results: Iterable[_Result], pooled: bool = False) -> pd.DataFrame:
        rows = []
        for result in results:
            if isinstance(model := result.model, ByCondition):
                rows += [result.row(model.names(c)) | {self.by: c} for c in model.columns]
            else:
                rows.append(result.row({p.name: p.name for p in model.parameters}))
        table = pd.DataFrame(rows, columns=self.columns(pooled))
        table["worst_block"] = pd.Series([row.get("worst_block") for row in rows], dtype=object)
        numbers = dict.fromkeys(SHARED if self.by else (), float)
        return table.astype(numbers | {"n": "Int64", "n_free": "Int64"})


def _scores(whole: Fit) -> dict[str, Any]:
    sizes = {"n": whole.n_observations, "n_free": whole.n_free, "converged": whole.converged}
    return sizes | {"log_likelihood": -whole.loss, "aic": whole.aic, "bic": whole.bic}


def _held_out_scores(held_out: CrossValidation, data: Any) -> dict[str, Any]:
    worst = int(np.argmax(held_out.losses - held_out.chance))
    rest = np.arange(len(held_out.losses)) != worst
    return {
        "r2": held_out.r2,
        "held_out_log_likelihood": -held_out.loss,
        "worst_block": _label(data, worst),
        "worst_block_r2": 1 - held_out.losses[worst] / max(held_out.chance[worst], 1e-12),
        "r2_without_worst": 1 - held_out.losses[rest].sum() / held_out.chance[rest].sum(),
    }


def _label(data: Any, block: int) -> Hashable:
    """What the data call a block, if they have `labels`; otherwise its place, from 1."""
    parts = list(data.values()) if isinstance(data, Mapping) else [data]
    labels = [label for part in parts for label in getattr(part, "labels", ())]
    return labels[block] if block < len(labels) else block + 1
