"""What people and fitted learners do, in the measures that tell learners apart."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from reinstate.analysis.estimates import summarise
from reinstate.analysis.fitting.model import draw_parameters
from reinstate.analysis.fitting.subject_fits import FittedRow
from reinstate.experiments.steps.files import END, Steps, steps_by_subject
from reinstate.experiments.steps.models import LEARNERS, steps_model
from reinstate.plots import theme

COLOURS = dict(zip(LEARNERS, [theme.PALETTE[i] for i in (0, 9, 5, 4, 2)]))
STAYS = ["rewarded, common", "rewarded, rare", "unrewarded, common", "unrewarded, rare"]


def stay_rates(steps: Steps) -> pd.Series:
    """How often one person repeats the first action of the episode before, by what came of it.

    An outcome is common if it is that action's most frequent, and a reward is a total above 0.
    """
    taken = steps.experience
    first = np.flatnonzero(np.diff(taken.episodes, prepend=-1))
    states, actions, outcomes = taken.states[first], taken.actions[first], taken.outcomes[first]
    counts = np.zeros(steps.task.successors.shape)
    np.add.at(counts, (states, actions, outcomes), 1)
    rare = counts[states, actions, outcomes] < counts[states, actions].max(axis=1)
    unrewarded = np.add.reduceat(taken.rewards, first) <= 0
    kinds = np.array(STAYS)[np.where(unrewarded, 2, 0) + np.where(rare, 1, 0)]
    again = (np.diff(states) == 0) & (np.diff(steps.episodes[taken.episodes[first]]) == 1)
    return pd.Series(np.diff(actions) == 0)[again].groupby(kinds[:-1][again]).mean().reindex(STAYS)


def behaviour(rows: Iterable[FittedRow], *, rng: Any = None) -> pd.DataFrame:
    """The `reward` in each tenth of the episodes and the `stay` rates, of people and their fits."""
    rng, measures = np.random.default_rng(rng), {}
    for row in rows:
        simulated = row.model.simulate(row.data, row.parameters, rng=rng)
        for source, data in {"people": row.data, row.keys["model"]: simulated}.items():
            rewards = data.table().groupby("episode").reward.sum()
            tenths = rewards.groupby(1 + 10 * np.arange(len(rewards)) // len(rewards)).mean()
            own = pd.concat({"reward": tenths, "stay": stay_rates(data)})
            measures[source, row.keys["subject"]] = own
    table = pd.concat(measures, names=["source", "subject", "measure", "x"]).dropna()
    return summarise(table.reset_index(name="value"), "value", ["source", "measure", "x"])


def stay_panel(ax: Axes, stays: pd.DataFrame) -> None:
    """Draw stay rates by `x`, a colour for each `source`."""
    stays = stays.assign(x=stays.x.str.replace(" ", "\n"))
    theme.points(ax, stays, "x", "source", palette=COLOURS)
    ax.set(xlabel="The episode before", ylabel="Share of first actions repeated")


@theme.styled()
def behaviour_figure(table: pd.DataFrame) -> Figure:
    """The learning curve and, if episodes start alike, the stay rates."""
    rewards, stays = (table[table.measure == measure] for measure in ("reward", "stay"))
    figure, axes = theme.panels("ab" if len(stays) else "a", height=2.5)
    banded = rewards[["low", "high"]].where(rewards.source == "people")
    rewards = rewards.astype({"x": int}).assign(**banded)
    theme.curves(axes["a"], rewards, "x", "source", palette=COLOURS)
    axes["a"].set(xlabel="Tenth of the episodes", ylabel="Reward per episode")
    if len(stays):
        stay_panel(axes["b"], stays)
    figure.legend(*axes["a"].get_legend_handles_labels(), loc="outside upper center", ncols=6)
    return figure


def example_steps(n_people: int = 6, n_trials: int = 200, *, rng: Any = None) -> pd.DataFrame:
    """Hybrid learners in a two-step task: a boat to an island, then a chest that sometimes pays."""
    rng, trials, tables = np.random.default_rng(rng), np.arange(n_trials), []
    for subject in range(1, n_people + 1):
        boat, chest = rng.integers(2, size=(2, n_trials))
        island = np.where(rng.random(n_trials) < 0.7, boat, 1 - boat)
        payoff = 0.5 + 0.4 * np.sin(trials / 10 + rng.uniform(0, 7, (2, 2))[island, chest])
        boats, chests = np.take(["red", "blue"], boat), np.take(["left", "right"], chest)
        islands, paid = np.take(["north", "south"], island), rng.binomial(1, payoff)
        keys = pd.DataFrame({"subject": subject, "episode": trials + 1})
        sail = keys.assign(step=1, state="harbour", action=boats, next_state=islands, reward=0)
        dig = keys.assign(step=2, state=islands, action=chests, next_state=END, reward=paid)
        design = steps_by_subject(pd.concat([sail, dig]))[subject]
        model = steps_model("hybrid", [design])
        own = model.simulate(design, draw_parameters(model, rng=rng), rng=rng).table()
        tables.append(own.assign(subject=subject)[["subject", *own]])
    return pd.concat(tables, ignore_index=True)
