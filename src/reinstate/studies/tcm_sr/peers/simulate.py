"""Fit each regime to one person, then let the fitted memory choose in Plinko."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal

import numpy as np
import xarray as xr
from pydantic import Field, NonNegativeInt, PositiveInt

from reinstate.analysis.fitting.maximum_likelihood import fit, fit_and_validate
from reinstate.experiments.free_recall.files import recall_lists
from reinstate.experiments.free_recall.models import REGIMES, recall_model
from reinstate.memory.free_recall import PARAMETERS, RecallLists, RecallModel
from reinstate.memory.tcmsr import TCMSR
from reinstate.pipeline.units import Inputs, StudyParameters, Unit
from reinstate.studies.tcm_sr.plinko_choice import chance_share, reward_share, running_returns
from reinstate.studies.tcm_sr.plinko_recall import ACTIONS, BOARD, REWARD_ROWS
from reinstate.studies.tcm_sr.published import read_peers

GENERAL = "intermediate-learned"
EXTREMES = ["independent", "rollout-learned"]  # each in its best form
BUDGETS = [1, 2, 4, 9, 20, 50, 100]


class Parameters(StudyParameters):
    participants: int = Field(ge=2, le=126)
    lists: int = Field(ge=2, le=28)
    folds: int = Field(ge=2)
    starts: PositiveInt
    sensitivity: Literal["proportional", "fitted"]
    simulated_lists: NonNegativeInt
    boards: PositiveInt
    rewards: int = Field(ge=1, le=45)
    repeats: PositiveInt


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    table = read_peers()
    subjects = np.unique(table.subject)[: parameters.participants]
    kept = table.subject.isin(subjects) & (table["list"] <= parameters.lists)
    people, counts = recall_lists(table[kept])
    for row in counts.itertuples():
        removed = {"repeats": row.repeats, "intrusions": row.intrusions}
        work = partial(participant, parameters, people[row.subject], removed)
        yield Unit("participant", row.subject, work)


def participant(
    parameters: Parameters, lists: RecallLists, removed: dict[str, int], *, rng: np.random.Generator
) -> xr.Dataset:
    fixed: dict[str, Any] = {"sensitivity": 1.0} if parameters.sensitivity == "proportional" else {}
    models = {regime: recall_model(regime, **fixed) for regime in REGIMES}
    fits, folds, starts = {}, {}, parameters.starts
    for regime, model in models.items():
        found = fit_and_validate(model, lists, folds=parameters.folds, starts=starts)
        fits[regime], folds[regime] = found

    def refitted(regime: str, rng: np.random.Generator) -> dict[str, float]:
        simulated = RecallModel(**fits[regime].parameters).simulate(lists.lengths, rng=rng)
        return fit(models[GENERAL], simulated, starts=starts).parameters

    # Separate streams, so that a fit's last digits cannot change the draws of a later step.
    recall_rng, plinko_rng, control_rng = rng.spawn(3)
    # The control: how often is a person in an extreme regime given an intermediate drift?
    drifts = [refitted(regime, control_rng)["retrieval_drift"] for regime in EXTREMES]
    person = RecallModel(**fits[GENERAL].parameters)
    converged = [fits[regime].converged and folds[regime].converged.all() for regime in REGIMES]
    return xr.Dataset(
        {
            "value": (("model", "parameter"), [[*f.parameters.values()] for f in fits.values()]),
            "loss": ("model", [whole.loss for whole in fits.values()]),
            "held_out_loss": ("model", [cv.loss for cv in folds.values()]),
            "converged": ("model", converged),
            "recovered": ("parameter", [*refitted(GENERAL, recall_rng).values()]),
            "control_drift": ("extreme", drifts),
            "recalls": (("list", "output"), lists.recalls),
            "removed": ("error", [*removed.values()]),
        },
        {"model": [*REGIMES], "parameter": [*PARAMETERS], "error": [*removed]},
    ).merge(play_plinko(parameters, person, int(lists.lengths[0]), plinko_rng))


def play_plinko(
    parameters: Parameters, person: RecallModel, length: int, rng: np.random.Generator
) -> xr.Dataset:
    """Choose between two drops, as in Figure 3.4, with one person's drifts and stopping."""
    cells = BOARD.cells(REWARD_ROWS, reachable_from=ACTIONS)
    scatter = partial(BOARD.scatter_rewards, parameters.rewards, cells, rng=rng)
    rewards = np.array([scatter() for _ in range(parameters.boards)])
    memory = TCMSR.from_transitions(BOARD.transitions(), 1 - person.encoding_drift)
    # TCM-SR stops at a constant rate; this one gives as many recalls on average.
    drift, stop = person.retrieval_drift, 1 / max(person.expected_recalls(length), 1)
    effective = memory.effective_discount(drift, stop)
    values = BOARD.visits(effective)[list(ACTIONS)] @ rewards.T
    rules: dict[str, Any] = {"retrieval_drift": drift, "stop_probability": stop}
    shares = []
    for each, stream in zip((memory, _blended(memory, person.learned_context)), rng.spawn(2)):
        rules |= {"n_repeats": parameters.repeats, "rng": stream}
        returns = [running_returns(each, action, rewards, BUDGETS, **rules) for action in ACTIONS]
        shares.append(reward_share(returns, values).mean(axis=1))
    return xr.Dataset(
        {
            "discount": ("stage", [memory.discount, effective]),
            "share": (("context", "budget"), shares),
            "coin": chance_share(values).mean(),
        },
        {
            "stage": ["encoded", "retrieved"],
            "context": ["item only", "learned, as fitted"],
            "budget": BUDGETS,
        },
    )


def _blended(memory: TCMSR, learned: float) -> TCMSR:
    """§6.1.1: a recall evokes a blend of the state itself and its predecessors."""
    before = memory.successors.T
    before = before / before.sum(axis=1, keepdims=True).clip(min=1e-12)
    contexts = (1 - learned) * np.eye(memory.n_states) + learned * before
    return TCMSR(memory.successors, discount=memory.discount, contexts=contexts)
