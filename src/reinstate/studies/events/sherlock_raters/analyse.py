"""Score the model, and each viewer, against the viewers."""

from collections.abc import Mapping

import numpy as np
import xarray as xr

from reinstate.analysis.estimates import Findings
from reinstate.experiments.events.boundaries import scaled_agreement
from reinstate.studies.events.segmentation_analysis import segmentation_findings
from reinstate.studies.events.sherlock_raters.simulate import Parameters


def analyse(
    stores: Mapping[str, xr.Dataset], parameters: Parameters, *, rng: np.random.Generator
) -> Findings:
    # With few viewers, one's own marks would be much of the group's, so they are left out of it.
    marks = stores["viewers"].marked.data[0].astype(int)
    people = [scaled_agreement(own, marks.sum(axis=0) - own) for own in marks]
    return segmentation_findings(stores["instance"], people, rng=rng)
