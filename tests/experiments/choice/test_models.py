import numpy as np
import pytest

from reinstate.analysis.fitting.maximum_likelihood import fit
from reinstate.experiments.choice.designs import example_design
from reinstate.experiments.choice.identification import undetermined
from reinstate.experiments.choice.models import Choices, choice_model

TASK, DESIGN = example_design(20_000)
PERSON = {"discount": 0.3, "stop_probability": 0.4, "n_searches": 12, "lapse": 0.02}


@pytest.mark.parametrize(
    ("name", "truth"),
    [
        ("independent", PERSON | {"retrieval_drift": 0}),
        ("rollout", PERSON | {"retrieval_drift": 1}),
        ("intermediate", PERSON | {"retrieval_drift": 0.4}),
        ("softmax", {"effective_discount": 0.7, "temperature": 0.4, "lapse": 0.02}),
    ],
)
def test_planted_parameters_are_recovered(name, truth):
    model = choice_model(name, TASK)
    found = fit(model, model.simulate(DESIGN, truth, rng=0), starts=1).parameters
    assert found == pytest.approx(truth, rel=0.25, abs=0.03)


def test_parameters_that_trade_off_are_named():
    model, person = choice_model("intermediate", TASK), PERSON | {"retrieval_drift": 0.4}
    one_offer = Choices(*np.tile([[1], [4], [0]], 20_000))
    assert undetermined(model, one_offer, person)[-2:] == ["retrieval_drift", "stop_probability"]
    assert undetermined(model, DESIGN, person) == []


def test_a_softmax_has_no_discount_drift_or_stopping_of_its_own():
    with pytest.raises(ValueError, match="only through effective_discount"):
        choice_model("softmax", TASK, retrieval_drift=0.5)


def test_the_drift_that_defines_a_model_cannot_be_moved():
    with pytest.raises(ValueError, match="rollout has a retrieval_drift of 1; use intermediate"):
        choice_model("rollout", TASK, retrieval_drift=0.5)
