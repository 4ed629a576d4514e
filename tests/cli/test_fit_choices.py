"""`fit judgment` and `fit steps`, with everything that a fit may be asked for."""

import numpy as np
import pytest
from cli.test_commands import in_scratch, run, table  # noqa: F401 (in_scratch is a fixture)
from cli.test_fit_bandit import undrawn  # noqa: F401 (a fixture)

from reinstate.experiments.free_recall.judgment_predictions import example_judgments
from reinstate.experiments.steps.predictions import example_steps

QUICKLY = "--folds 2 --starts 1 --out out"


def test_a_planted_bias_is_found_in_its_condition():
    rows = example_judgments(3, 8, rng=0)
    rows["mood"] = np.where(rows["list"] % 4 < 2, "keen", "plain")
    rows.loc[
        (rows.trial_type == "offer") & (rows.mood == "keen") & (rows.position > 1), "response"
    ] = 1
    rows.to_csv("in.csv", index=False)
    run(f"fit judgment in.csv --models perfect-memory --by mood --vary bias {QUICKLY}")
    bias = table("fits").pivot(index="subject", columns="mood", values="bias")
    assert (bias.keen > bias.plain + 3).all()
    assert len(table("trials")) == 3 * 8 * 8


def test_pooled_steps_have_intervals_and_trials_that_add_up_to_the_likelihood():
    example_steps(3, 60, rng=0).to_csv("in.csv", index=False)
    run(f"fit steps in.csv --models model-free {QUICKLY}")
    totals = np.log(table("trials").set_index("subject").probability).groupby("subject").sum()
    assert totals.tolist() == pytest.approx(table("fits").log_likelihood.tolist())
    run(f"fit steps in.csv --models model-free --pool --intervals {QUICKLY}")
    fits = table("fits")
    assert fits.learning_rate.between(fits.learning_rate_low, fits.learning_rate_high).all()
    assert fits.learning_rate.std() < fits.learning_rate_unpooled.std()
