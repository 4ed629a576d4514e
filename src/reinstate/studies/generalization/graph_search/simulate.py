"""Refit each participant."""

from collections.abc import Iterator
from functools import partial

from reinstate.pipeline.units import Inputs, Unit
from reinstate.studies.generalization.published import read_wu2021_bandit, read_wu2021_fits
from reinstate.studies.generalization.refits import Refit, refit

Parameters = Refit


def units(parameters: Parameters, inputs: Inputs) -> Iterator[Unit]:
    folder = inputs.data["wu2021"]
    authors = read_wu2021_fits(folder).groupby("participant")
    for person, session in parameters.select(read_wu2021_bandit(folder)).items():
        run = partial(refit, session, authors.get_group(person), parameters)
        yield Unit("participant", person, run)
