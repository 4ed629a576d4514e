"""Simulated participants for the grocery and gridworld experiments.

Everyone recalls by the temporal context model: a question starts a search of the whole list, and
the items that answer it are reported. The three accounts differ in how values are then judged.
No default here was fitted to people's results in either experiment.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import xarray as xr
from scipy.special import expit, logit

from reinstate.analysis.subjects import subject_codes, subject_means
from reinstate.errors import UserError
from reinstate.experiments.judgment import gridworld_task, grocery_task
from reinstate.memory import free_recall_kernels
from reinstate.memory.arguments import fraction
from reinstate.memory.free_recall import PARAMETERS, RecallModel

ACCOUNTS = ("episodic", "model_free", "perfect_memory")


class _Varying(NamedTuple):
    median: float
    spread: float  # the interquartile range / 1.349, in log odds or logs


# Fits of `recall_model(sensitivity=1)` to the 126 PEERS participants.
_PEERS_LENGTH = 16
_FIXED = {"primacy_decay": 1.25, "start_context": 0.0024, "baseline": 0.007}
_SHARES = {
    "encoding_drift": _Varying(0.64, 0.78),
    "retrieval_drift": _Varying(0.55, 1.45),
    "learned_context": _Varying(0.70, 1.29),
}
_PRIMACY = _Varying(4.3, 1.06)
_STOP_GROWTH = _Varying(0.54, 0.29)
_STOP_PROBABILITY = 0.0017

_NO_CUE = -1
_REPORTED, _JUDGED = 0, -1  # of a question's searches; these are one search if it is shared
_NOISE_SPREAD = 0.3


@dataclass(frozen=True, kw_only=True)
class Population:
    """What free recall leaves open about the participants.

    Attributes
    ----------
    estimate_noise, choice_noise
        The median person's standard deviation in a total price, and in the difference between two
        paths. Each is about one item's worth.
    cue_recognition
        The chance that the cue brings its item to mind, and with it that item's context.
    intrusion_rate
        The chance of reporting a retrieved item that is not on the path asked about.
    shared_retrieval
        Whether a judgment uses the very recalls that are then reported, or a search of its own.
    question_cues
        Whether the question moves context before the search (§3.1.4), as a recalled item would: a
        path to its first item, a category to any of its items. If not, searches start at the end.
    primacy
        How many times stronger than in free recall the boost to a list's first items is.
    stopping
        How many times faster than in free recall the odds of stopping grow with each retrieval.
    temporal_context
        If false, as many items are retrieved, but in random order.
    """

    estimate_noise: float = 5.0
    choice_noise: float = 1.0
    cue_recognition: float = 0.5
    intrusion_rate: float = 0.05
    shared_retrieval: bool = True
    question_cues: bool = False
    primacy: float = 1.0
    stopping: float = 1.0
    temporal_context: bool = True

    def __post_init__(self) -> None:
        fraction("cue_recognition", self.cue_recognition)
        fraction("intrusion_rate", self.intrusion_rate)
        for name in ("estimate_noise", "choice_noise"):
            if not 0 <= getattr(self, name) < np.inf:
                raise UserError(f"{name} must be finite and at least 0, not {getattr(self, name)}")
        for name in ("primacy", "stopping"):
            if not 0 < getattr(self, name) <= 10:
                raise UserError(f"{name} must be above 0 and at most 10, not {getattr(self, name)}")

    @property
    def n_searches(self) -> int:
        """How many searches of memory each question starts."""
        return 1 if self.shared_retrieval else 2


_DEFAULT = Population()


def simulate_grocery(
    n_subjects: int,
    account: str = "episodic",
    *,
    population: Population = _DEFAULT,
    rng: np.random.Generator | int | None = None,
) -> xr.Dataset:
    """Run Experiment 1, giving trials as `read_grocery` does.

    Parameters
    ----------
    n_subjects
        How many people take part, before any exclusion.
    account
        An ``episodic`` participant adds the prices recalled; a ``model_free`` one multiplies the
        list's running average by the number recalled; ``perfect_memory`` adds the true prices.
    population, rng
        What else is assumed about them, and the seed.

    Examples
    --------
    >>> simulate_grocery(3, rng=0).sizes["row"]  # four lists each
    12
    """
    _check(account)
    return grocery_accounts(n_subjects, population, np.random.default_rng(rng))[account]


def simulate_gridworld(
    n_subjects: int,
    account: str = "episodic",
    *,
    population: Population = _DEFAULT,
    routes: str = "by_half",
    rng: np.random.Generator | int | None = None,
) -> xr.Dataset:
    """Run Experiment 2, giving trials as `read_gridworld` does.

    Parameters
    ----------
    n_subjects
        How many people take part, before any exclusion.
    account
        An ``episodic`` participant adds the values recalled and fills the gaps with a typical
        value; a ``model_free`` one totals what each route showed; ``perfect_memory`` adds all four.
    population, routes, rng
        What else is assumed about them, the order of routes (see `gridworld_schedule`), the seed.
    """
    _check(account)
    return gridworld_accounts(n_subjects, population, np.random.default_rng(rng), routes)[account]


def grocery_accounts(
    n_subjects: int, population: Population, rng: np.random.Generator
) -> dict[str, xr.Dataset]:
    """Experiment 1 under each account, with the same lists, recalls and noise."""
    lists = grocery_task.grocery_lists(n_subjects, rng)
    prices, members = lists.price.to_numpy(), lists.in_category.to_numpy()
    cued = lists.trial.to_numpy() == grocery_task.N_TRIALS
    recognised = cued & (rng.random(len(cued)) < population.cue_recognition)
    searches = _grocery_searches(members, recognised[cued], population, rng)

    # These run over (trial, question, position). The questions are the category, then the list.
    asked = np.stack([members, np.ones_like(members)], axis=1)
    reports = _ranks(searches[:, :, _REPORTED], asked)
    used = _ranks(searches[:, :, _JUDGED], asked) >= 0
    totals = {
        "episodic": (prices[:, None] * used).sum(axis=2),
        "model_free": prices.mean(axis=1, keepdims=True) * used.sum(axis=2),
        "perfect_memory": (prices[:, None] * asked).sum(axis=2),
    }
    noise = _noise(population.estimate_noise, (n_subjects, grocery_task.N_TRIALS * 2), rng)
    lists = lists.assign(
        partial_recall=(("row", "position"), reports[:, 0]),
        full_recall=(("row", "position"), reports[:, 1]),
        cued=("row", cued),
        cue_correct=("row", recognised),
    )
    accounts = {}
    for account, total in totals.items():
        partial, full = (total + noise.reshape(total.shape)).round().clip(0).T
        accounts[account] = lists.assign(
            partial_estimate=("row", partial), full_estimate=("row", full)
        )
    return accounts


def gridworld_accounts(
    n_subjects: int, population: Population, rng: np.random.Generator, routes: str = "by_half"
) -> dict[str, xr.Dataset]:
    """Experiment 2 under each account, with the same grids, recalls and noise.

    A fourth account, ``recall_rates``, is §4.2.2's recall-based rule taken literally: it draws
    items afresh, at the rates at which the person reports each position.
    """
    grids = gridworld_task.gridworlds(n_subjects, rng, routes)
    positions, values = gridworld_task.path_positions(grids), gridworld_task.path_values(grids)
    cues = np.full((*positions.shape[:2], population.n_searches), _NO_CUE)
    if population.question_cues:
        cues[:] = positions[:, :, :1]  # a highlighted path brings its first item to mind
    by_subject = cues.reshape(n_subjects, -1, *cues.shape[1:])
    searches = _search(by_subject, gridworld_task.LENGTH, population, rng)

    accepted = rng.random(searches[:, :, _REPORTED].shape) < population.intrusion_rate
    np.put_along_axis(accepted, positions, True, axis=2)
    reports = _ranks(searches[:, :, _REPORTED], accepted)
    used = np.take_along_axis(_ranks(searches[:, :, _JUDGED], accepted), positions, axis=2) >= 0
    noise = _noise(population.choice_noise, (n_subjects, gridworld_task.N_TRIALS), rng).ravel()

    subjects = subject_codes(grids)
    rates = subject_means(np.take_along_axis(reports, positions, axis=2) >= 0, subjects)
    drawn = rng.random(values.shape) < rates[subjects]
    typical = (1 + gridworld_task.HIGHEST_VALUE) / 2
    totals = {
        "episodic": np.where(used, values, typical).sum(axis=2),
        "model_free": gridworld_task.model_free_values(values),
        "perfect_memory": values.sum(axis=2),
        "recall_rates": np.where(drawn, values, typical).sum(axis=2),
    }
    grids = grids.assign(
        recall=(("row", "path", "position"), reports),
        unstudied=(("row", "path"), np.zeros((len(noise), 2), int)),
    )
    partial_side = grids.partial_side.to_numpy()
    full_side = np.where(partial_side == "left", "right", "left")
    accounts = {}
    for account, total in totals.items():
        full, partial = total.T
        choice = np.where(partial - full > noise, partial_side, full_side)
        accounts[account] = grids.assign(choice=("row", choice))
    return accounts


def _grocery_searches(
    members: np.ndarray, reminded: np.ndarray, population: Population, rng: np.random.Generator
) -> np.ndarray:
    """`reminded` says, for each person, whether the last trial's description was recognised."""
    length, n_subjects = grocery_task.LENGTH, len(reminded)
    places = grocery_task.member_positions(members).reshape(n_subjects, grocery_task.N_TRIALS, -1)
    cues = np.full((n_subjects, grocery_task.N_TRIALS, 2, population.n_searches), _NO_CUE)
    if population.question_cues:
        # A category has no place in the list, so it brings any one of its items to mind.
        member = rng.integers(grocery_task.N_MEMBERS, size=cues[:, :, 0].shape)
        cues[:, :, 0] = np.take_along_axis(places, member, axis=2)
        cues[:, :, 1] = rng.integers(length, size=cues[:, :, 1].shape)

    # The item described cues the question that follows.
    cues[reminded, -1, 0] = places[reminded, -1, grocery_task.CUED_MEMBER, None]
    return _search(cues, length, population, rng)


def _search(
    cues: np.ndarray, length: int, population: Population, rng: np.random.Generator
) -> np.ndarray:
    """Recall a list from each of the `cues`, which are (subject, trial, question, search).

    Returns (trial, question, search, output): the positions retrieved, padded with -1.
    """
    n_lists = cues[0].size
    lengths, items = np.full(n_lists, length), np.tile(np.arange(length), (n_lists, 1))
    memories = _memories(len(cues), length, population, rng)
    draws, unrelated = rng.random((len(cues), n_lists, length, 2)), np.empty((0, 0, 0))
    # `RecallModel.simulate` would spend ten times as long checking these arguments as recalling.
    recalls = [
        free_recall_kernels.simulate(memory, lengths, items, unrelated, own.ravel(), draw)
        for memory, own, draw in zip(memories, cues, draws)
    ]
    return np.reshape(recalls, (-1, *cues.shape[2:], length))


def _memories(
    n_subjects: int, length: int, population: Population, rng: np.random.Generator
) -> np.ndarray:
    """(subject, parameter of `RecallModel`). Stopping is paced so as to keep PEERS's share."""
    pace = _PEERS_LENGTH / length
    drawn = {
        name: expit(rng.normal(logit(share.median), share.spread, n_subjects))
        for name, share in _SHARES.items()
    }
    boost = population.primacy * _PRIMACY.median
    drawn["primacy"] = rng.lognormal(np.log(boost), _PRIMACY.spread, n_subjects)
    growth = population.stopping * pace * _STOP_GROWTH.median
    drawn["stop_growth"] = rng.lognormal(np.log(growth), _STOP_GROWTH.spread, n_subjects)
    sensitivity = 1.0 if population.temporal_context else 0.0  # at 0, support has no bearing
    shared = RecallModel(
        **_FIXED, sensitivity=sensitivity, stop_probability=pace * _STOP_PROBABILITY
    )
    values = vars(shared) | drawn
    order = [*PARAMETERS, "similarity_weight"]
    return np.column_stack([np.broadcast_to(values[name], n_subjects) for name in order])


def _ranks(recalls: np.ndarray, accepted: np.ndarray) -> np.ndarray:
    """Each position's rank among the retrieved items that are `accepted`, or -1."""
    reported = (recalls >= 0) & np.take_along_axis(accepted, recalls, axis=-1)
    ranks = np.full(recalls.shape, -1)
    ranks[*np.nonzero(reported)[:-1], recalls[reported]] = reported.cumsum(axis=-1)[reported] - 1
    return ranks


def _noise(median: float, shape: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    return median * rng.lognormal(0, _NOISE_SPREAD, (shape[0], 1)) * rng.normal(size=shape)


def _check(account: str) -> None:
    if account not in ACCOUNTS:
        raise UserError(f"account must be one of {', '.join(ACCOUNTS)}, not {account!r}")
