"""Fit each learner to one person, and let the fits run the same mazes."""

from collections.abc import Iterator
from functools import partial

import networkx as nx
import numpy as np
import pandas as pd
import xarray as xr
from pydantic import Field

from reinstate.experiments.steps.files import Steps, steps_by_subject
from reinstate.experiments.steps.models import LEARNERS, steps_model
from reinstate.pipeline.units import Inputs, Unit
from reinstate.studies.people.comparison import Comparing, Comparison
from reinstate.studies.people.decothi2022 import published
from reinstate.studies.people.decothi2022.published import GOAL, SIDE, STARTS

SHOWN = 1
"""The maze whose routes are drawn: the first after a change."""


class Parameters(Comparing):
    mazes: int = Field(ge=2, le=25)
    recovery_mazes: int = Field(ge=1, le=25)


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    folder = inputs.data["decothi2022"]
    routes, mazes = published.read_routes(folder), published.read_mazes(folder)
    routes, fits = routes[routes.subject <= parameters.participants], published.read_fits(folder)
    as_steps = partial(steps_by_subject, known=published.open_field(), barriers=True)
    whole, people = as_steps(routes), as_steps(routes[routes.maze < parameters.mazes])
    short = as_steps(routes[routes.maze < parameters.recovery_mazes])
    models = {name: steps_model(name, people.values()) for name in LEARNERS}
    comparison = Comparison(models, parameters)
    distances = np.full((mazes.maze.max() + 1, SIDE**2), np.nan)
    for maze, moves in mazes.groupby("maze"):
        graph = nx.from_pandas_edgelist(moves, "state", "next_state")
        for cell, distance in nx.shortest_path_length(graph, GOAL).items():
            distances[maze, cell] = distance
    world = mazes.assign(episode=mazes.maze * STARTS)
    for subject, theirs in fits[fits.subject.isin(people)].groupby("subject"):
        steps, design = people[subject].within(world), short[subject].within(world)
        work = partial(participant, comparison, steps, design, whole[subject], theirs, distances)
        yield Unit("participant", int(theirs.subject.iloc[0]), work)


def participant(
    comparison: Comparison,
    steps: Steps,
    design: Steps,
    whole: Steps,
    theirs: pd.DataFrame,
    distances: np.ndarray,
    *,
    rng: np.random.Generator,
) -> xr.Dataset:
    """Fit `steps`, recover on the shorter `design`, and check `theirs` on the `whole` session."""
    fits, found = comparison.fit(steps)
    routes = {"people": steps} | comparison.simulate(steps, fits, rng)
    measures = [_measure(each.table(), distances) for each in routes.values()]
    found = found.merge(xr.concat(measures, pd.Index(list(routes), name="source")))
    found["chance"] = np.sum(comparison.models["sr"].chance(steps))
    found["barrier"] = ("cell", np.isnan(distances[SHOWN]))
    found["mismatch"] = max(
        abs(published.authors_log_likelihood(whole, model, rate, discount) - stored)
        for model, rate, discount, stored in theirs.drop(columns="subject").to_numpy()
    )
    found = found.merge(comparison.recover_drift(design, fits, rng))
    if theirs.subject.iloc[0] <= comparison.parameters.recovered:
        found["recovery"] = comparison.recover(design, fits, rng)
    return found


def _measure(steps: pd.DataFrame, distances: np.ndarray) -> xr.Dataset:
    """The share of steps that near the goal, by episode of a maze; and one maze's early visits."""
    maze, start = divmod(steps.episode, STARTS)
    cells, after = steps.state.astype(int), steps.next_state.astype(int)
    nearer = pd.Series(distances[maze, after] < distances[maze, cells]).groupby(start + 1).mean()
    visits = np.bincount(cells[(maze == SHOWN) & (start < 3)], minlength=SIDE**2)
    by_cell = xr.DataArray(visits, {"cell": range(SIDE**2)})
    return xr.Dataset({"nearer": xr.DataArray(nearer), "visits": by_cell})
