import numpy as np
import pytest

from reinstate.analysis.fitting.maximum_likelihood import fit
from reinstate.analysis.fitting.subject_fits import fit_participants
from reinstate.analysis.fitting.summaries import summarise_fits
from reinstate.experiments.free_recall.models import recall_model
from reinstate.memory.free_recall import PARAMETERS, RecallLists, RecallModel

TRUTH = RecallModel(encoding_drift=0.7, retrieval_drift=0.5, learned_context=0.6, primacy=4)


def test_the_fitted_parameters_are_the_models_in_order():
    assert tuple(p.name for p in recall_model().parameters) == PARAMETERS


def test_a_fit_finds_the_generating_parameters():
    lists = TRUTH.simulate(np.full(400, 12), rng=0)
    found = fit(recall_model(sensitivity=1), lists, starts=1)
    assert found.converged
    assert found.n_free == 9
    assert -found.loss == pytest.approx(RecallModel(**found.parameters).log_likelihood(lists))
    assert -found.loss >= TRUTH.log_likelihood(lists)
    for name in ("encoding_drift", "retrieval_drift", "learned_context", "stop_growth"):
        assert found.parameters[name] == pytest.approx(getattr(TRUTH, name), abs=0.08)


def test_the_search_sees_only_the_training_lists():
    model, lists = recall_model(), TRUTH.simulate([8, 5, 8, 6], rng=0)
    training = np.array([True, False, True, False])
    loss, gradient = model.loss_and_gradient(lists, TRUTH.vector[:-1], training)
    _, alone = model.loss_and_gradient(lists[training], TRUTH.vector[:-1], np.ones(2, bool))
    assert loss == pytest.approx(-TRUTH.log_likelihood(lists[training]))
    assert gradient == pytest.approx(alone)


def test_guessing_treats_stopping_as_one_more_option():
    lists = RecallLists(np.array([[0, -1], [1, 0], [-1, -1]]), [3, 2, 3])
    assert np.exp(recall_model().chance(lists)) == pytest.approx([4 * 3, 3 * 2, 4])


@pytest.mark.parametrize(
    ("regime", "fixed", "cause"),
    [
        ("markov", {}, "choose from independent"),
        ("rollout", {"retrieval_drift": 0.5}, "holds retrieval_drift at 1"),
        ("rollout", {"beta": 0.5}, "cannot fix beta"),
        ("rollout", {"baseline": -1}, "baseline must be"),
    ],
)
def test_a_model_that_cannot_exist_is_refused(regime, fixed, cause):
    with pytest.raises(ValueError, match=cause):
        recall_model(regime, **fixed)


def test_one_failed_participant_loses_nobody_else():
    people = {
        "silent": RecallLists(np.full((4, 1), -1), np.full(4, 12)),
        "typical": TRUTH.simulate(np.full(60, 12), rng=1),
        "one list": TRUTH.simulate([12], rng=2),
    }
    models = {name: recall_model(name) for name in ("independent", "intermediate-learned")}
    fits = fit_participants(models, people, folds=2, starts=1)
    full = fits[fits.model == "intermediate-learned"].set_index("subject")
    assert "no scored observations" in full.error["silent"]
    assert full.error["one list"] == ""
    assert np.isnan(full.r2["one list"])
    assert full.log_likelihood.notna().tolist() == [False, True, True]
    assert full.error["typical"] == ""
    assert full.held_out_log_likelihood["typical"] < full.log_likelihood["typical"]
    summary = summarise_fits(fits)
    assert summary[["participants", "best"]].to_numpy().tolist() == [[1, 0], [1, 1]]
