"""Refit each participant."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from reinstate.pipeline.units import Inputs, Unit
from reinstate.studies.generalization.published import read_schulz2019, read_schulz2019_fits
from reinstate.studies.generalization.refits import Refit, refit, stored_means


class Parameters(Refit):
    fold_summary: Literal["mean", "median"]
    diagonal_is_near: bool
    regressions: bool


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    folder = inputs.data["schulz2019"]
    sessions, stored = read_schulz2019(folder), read_schulz2019_fits(folder)
    authors = stored.groupby("participant")
    for person, session in parameters.select(sessions).items():
        run = partial(refit, session, authors.get_group(person), parameters)
        yield Unit("participant", person, run)
    ages = {person: session.conditions["age_group"] for person, session in sessions.items()}
    stored = stored.assign(age_group=stored["participant"].map(ages))
    yield Unit("authors", "schulz2019", partial(stored_means, stored, ["participant", "age_group"]))
